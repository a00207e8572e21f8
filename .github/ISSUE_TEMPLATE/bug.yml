name: Something went wrong
description: Report a fault in German, French or English. Fehler melden. Signaler un problème.
labels: [bug]
body:
  - type: textarea
    id: steps
    attributes:
      label: What did you do, and what happened?
      description: Say whether you were the GM or a player, and what you expected instead. A screenshot helps.
    validations:
      required: true
  - type: dropdown
    id: rules
    attributes:
      label: What does your world play?
      multiple: true
      options: [The d20 check, The dice pool, House rules]
  - type: textarea
    id: report
    attributes:
      label: The report of the installation check
      description: >-
        As the GM, open Configure Settings, click "Run the check" beside "Check this installation", and then "Copy the
        report". It names your versions and modules, and nothing from your world. If the check does not start, say so,
        and give the versions of Foundry and the system.
      render: text
    validations:
      required: true
  - type: textarea
    id: console
    attributes:
      label: Errors in the browser's console
      description: Press F12, and copy any red lines.
      render: text
