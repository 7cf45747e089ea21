name: Nightly conformance

on:
  # GitHub disables a schedule after 60 days without activity in the repository.
  schedule:
    - cron: "23 3 * * *"
  # No input for a ref: any code that this job runs can write the cache, so it runs only GA's main.
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: nightly

jobs:
  judge:
    runs-on: ubuntu-latest
    timeout-minutes: 180
    env:
      GA_BUILD_COMMAND: ${{ vars.GA_BUILD_COMMAND }}
      GA_BUILD_NOTE: ${{ vars.GA_BUILD_NOTE }}
      GA_CONFORMANCE_CACHE_MB: "2048"
    steps:
      - name: Require a build command
        if: env.GA_BUILD_COMMAND == ''
        run: |
          echo "::error::Set the repository variable GA_BUILD_COMMAND to the command that you build GA with."
          exit 2

      - uses: actions/checkout@v7
        with:
          # GA's build and code run on this machine, so no token may stay on it.
          persist-credentials: false

      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"

      - uses: actions/setup-dotnet@v6
        with:
          dotnet-version: "10.0.x"

      - run: pip install -e .

      - uses: actions/cache/restore@v6
        with:
          path: |
            ~/.cache/ga-conformance
            ga-nightly
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: nightly-

      - name: Judge GA
        run: ga-conformance nightly --ref main

      - name: Write the job summary
        if: ${{ !cancelled() && hashFiles('ga-results/summary.md') != '' }}
        run: cat ga-results/summary.md >> "$GITHUB_STEP_SUMMARY"

      - uses: actions/cache/save@v6
        if: ${{ !cancelled() && hashFiles('ga-nightly/*') != '' }}
        with:
          path: |
            ~/.cache/ga-conformance
            ga-nightly
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}

      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: ga-results
          path: ga-results

      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: build-logs
          path: ~/.cache/ga-conformance/builds/*/build.log
          include-hidden-files: true
          if-no-files-found: ignore
