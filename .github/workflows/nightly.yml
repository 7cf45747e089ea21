name: Nightly conformance

on:
  schedule:
    - cron: "23 3 * * *"
  workflow_dispatch:
    inputs:
      ref:
        description: GA's branch, tag, commit or refs/pull/N/head
        default: main
        required: true

permissions:
  contents: read

concurrency:
  group: nightly-${{ inputs.ref || 'main' }}

jobs:
  judge:
    runs-on: ubuntu-latest
    timeout-minutes: 180
    env:
      GA_REF: ${{ inputs.ref || 'main' }}
      GA_BUILD_COMMAND: ${{ vars.GA_BUILD_COMMAND }}
      GA_BUILD_NOTE: ${{ vars.GA_BUILD_NOTE }}
      GA_CONFORMANCE_CACHE_MB: "2048"
    steps:
      - name: Require a build command
        if: env.GA_BUILD_COMMAND == ''
        run: |
          echo "::error::Set the repository variable GA_BUILD_COMMAND to the command that you build GA with."
          exit 2

      - uses: actions/checkout@v4
        with:
          # GA's build and code run on this machine, so no token may stay on it.
          persist-credentials: false

      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: "10.0.x"

      - run: pip install -e .

      - uses: actions/cache/restore@v4
        with:
          path: |
            ~/.cache/ga-conformance
            ga-nightly
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: nightly-

      - name: Judge GA
        run: |
          record=$([ "$GA_REF" = main ] && echo --record || echo --no-record)
          ga-conformance nightly --ref="$GA_REF" "$record"

      - name: Write the job summary
        if: ${{ !cancelled() && hashFiles('ga-results/summary.md') != '' }}
        run: cat ga-results/summary.md >> "$GITHUB_STEP_SUMMARY"

      # Only main may write the cache: another ref is somebody's unreviewed code.
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() && env.GA_REF == 'main' && hashFiles('ga-nightly/*') != '' }}
        with:
          path: |
            ~/.cache/ga-conformance
            ga-nightly
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: ga-results
          path: ga-results

      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: build-logs
          path: ~/.cache/ga-conformance/builds/*/build.log
          include-hidden-files: true
          if-no-files-found: ignore
