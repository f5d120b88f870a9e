name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  RUSTUP_TOOLCHAIN: 1.95.0
  NODE_VERSION: 22.20.0

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          node-version: ${{ env.NODE_VERSION }}
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@f13886b937689c021905a6b90929199931d60db1 # v2.8.1
      # The runner has Chrome and PostgreSQL. The tests fetch Traefik with micromamba.
      - name: Install micromamba
        run: |
          "$CONDA/bin/conda" create --yes --quiet --override-channels --channel conda-forge \
            --prefix "$RUNNER_TEMP/micromamba" micromamba=2.9.0
          sudo ln -s "$RUNNER_TEMP/micromamba/bin/micromamba" /usr/local/bin/
      - run: cargo xtask test

  package:
    # Its glibc must be no newer than the image's, which runs the archive's binary.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          node-version: ${{ env.NODE_VERSION }}
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@f13886b937689c021905a6b90929199931d60db1 # v2.8.1
      - run: cargo xtask dist
      - uses: actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02 # v4.6.2
        with:
          name: archive
          path: target/dist/
          if-no-files-found: error
      - name: Build the image from the archive
        run: |
          mkdir "$RUNNER_TEMP/archive"
          tar -xzf target/dist/*.tar.gz --strip-components=1 -C "$RUNNER_TEMP/archive"
          docker build --file "$RUNNER_TEMP/archive/deploy/Dockerfile" "$RUNNER_TEMP/archive"

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - name: Build the image from the sources
        run: docker build --file deploy/Dockerfile --build-arg "KICKABOUT_COMMIT=$GITHUB_SHA" --tag kickabout .
      - name: Start it as the compose file does
        run: |
          docker run --detach --name kickabout --read-only --cap-drop ALL --tmpfs /tmp \
            --publish 127.0.0.1:9001:9001 kickabout
          curl --fail --retry 20 --retry-delay 1 --retry-all-errors http://127.0.0.1:9001/readyz
      - if: failure()
        run: docker logs kickabout
