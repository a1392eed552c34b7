name: oscal-validate
description: Validates OSCAL documents offline, and annotates what is wrong with how to mend it. Never calls a model.
branding:
  icon: check-square
  color: blue

inputs:
  path:
    description: Files, folders or globs to validate, one on each line. The step fails if they hold no OSCAL.
    default: .
  resolve:
    description: Files, folders or globs that supply imports, one on each line.
  constraints:
    description: External Metaschema constraint files to apply too, one on each line.
  baseline:
    description: A file from --write-baseline, whose findings are counted but not reported.
  fail-on:
    description: The least severity that fails the step (error, warning, info or unverifiable), or a list of just those that do, such as error,unverifiable.
    default: error
  sarif-file:
    description: Where to write a SARIF log as well.

outputs:
  errors:
    description: The number of errors.
    value: ${{ steps.validate.outputs.errors }}
  warnings:
    description: The number of warnings.
    value: ${{ steps.validate.outputs.warnings }}
  info:
    description: The number of notes.
    value: ${{ steps.validate.outputs.info }}
  unverifiable:
    description: The number of findings that could not be settled. These are no pass.
    value: ${{ steps.validate.outputs.unverifiable }}
  files:
    description: The number of documents in the report.
    value: ${{ steps.validate.outputs.files }}
  exit-code:
    description: 0 for a pass, 1 for findings at or above fail-on, 2 for a wrong input, an unreadable file or no OSCAL.
    value: ${{ steps.validate.outputs.exit-code }}

runs:
  using: composite
  steps:
    - name: Build oscal-validate
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        npm run --silent build
    - name: Validate
      id: validate
      shell: bash
      # Inputs travel only through the environment, so that no shell ever reads them.
      env:
        INPUT_PATH: ${{ inputs.path }}
        INPUT_RESOLVE: ${{ inputs.resolve }}
        INPUT_CONSTRAINTS: ${{ inputs.constraints }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        cd "$GITHUB_ACTION_PATH"
        node --import tsx action/main.ts
