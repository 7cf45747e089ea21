name: GA conformance
description: Says what a pull request does to Guitar Alchemist's music answers. It posts nothing and needs no token.

inputs:
  build-command:
    description: The command that you build GA with. It runs in the checkout's top folder.
    required: true
  base:
    description: The revision to compare with. A pull request's checkout is a merge, whose first parent is the base.
    default: HEAD^1
  path:
    description: The checkout.
    default: .
  acknowledged:
    description: The file in which a pull request names the changes that it means to make.
    default: .github/conformance-changes.txt
  fail-on:
    description: "`regression`, or `change`."
    default: regression

runs:
  using: composite
  steps:
    - name: Install
      shell: bash
      run: |
        python -m venv "$RUNNER_TEMP/ga-conformance"
        scripts=$([ "$RUNNER_OS" = Windows ] && echo Scripts || echo bin)
        "$RUNNER_TEMP/ga-conformance/$scripts/python" -m pip install --quiet "$GITHUB_ACTION_PATH"
        echo "$RUNNER_TEMP/ga-conformance/$scripts" >> "$GITHUB_PATH"

    - name: Compare
      shell: bash
      working-directory: ${{ inputs.path }}
      env:
        GA_BUILD_COMMAND: ${{ inputs.build-command }}
        BASE: ${{ inputs.base }}
        ACKNOWLEDGED: ${{ inputs.acknowledged }}
        FAIL_ON: ${{ inputs.fail-on }}
      run: |
        if [ -z "$GA_BUILD_COMMAND" ]; then
          echo "Give the action the input build-command." >&2
          exit 2
        fi
        if ! base=$(git rev-parse --verify --quiet --end-of-options "$BASE^{commit}"); then
          echo "The checkout lacks the base revision. Give actions/checkout a fetch-depth of 2." >&2
          exit 2
        fi
        # Only the lines that this pull request adds count, so that a merged one excuses no later change.
        git show "$base:$ACKNOWLEDGED" > "$RUNNER_TEMP/merged.txt" 2> /dev/null || true
        grep -svxFf "$RUNNER_TEMP/merged.txt" -- "$ACKNOWLEDGED" > "$RUNNER_TEMP/acknowledged.txt" || true
        status=0
        ga-conformance diff "$base" . --fail-on "$FAIL_ON" --format markdown \
          --acknowledged "$RUNNER_TEMP/acknowledged.txt" >> "$GITHUB_STEP_SUMMARY" || status=$?
        if [ "$status" -gt 1 ]; then
          echo "## No verdict: the comparison broke off. The step's log says why." >> "$GITHUB_STEP_SUMMARY"
        fi
        exit "$status"
