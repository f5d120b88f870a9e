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
  # Otherwise the binary needs Visual C++'s runtime to be installed.
  CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static

defaults:
  run:
    shell: bash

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

  rust-tests:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          node-version: ${{ env.NODE_VERSION }}
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@f13886b937689c021905a6b90929199931d60db1 # v2.8.1
      - run: cargo test --workspace --locked --no-fail-fast

  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A binary may need a glibc as new as its builder's, and the runners' is newer than many servers'.
          - {name: linux-amd64, os: ubuntu-24.04, container: "rust:1.95.0-bookworm"}
          - {name: linux-arm64, os: ubuntu-24.04-arm, container: "rust:1.95.0-bookworm"}
          - {name: macos-amd64, os: macos-15-intel}
          - {name: macos-arm64, os: macos-15}
          - {name: windows-amd64, os: windows-2025}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      # In a container the checkout belongs to another user.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          node-version: ${{ env.NODE_VERSION }}
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@f13886b937689c021905a6b90929199931d60db1 # v2.8.1
      - run: cargo xtask dist
      - uses: actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02 # v4.6.2
        with:
          name: archive-${{ matrix.name }}
          path: target/dist/
          if-no-files-found: error

  image:
    needs: archive
    strategy:
      fail-fast: false
      matrix:
        include:
          - {from: linux-amd64, os: ubuntu-24.04}
          - {from: linux-arm64, os: ubuntu-24.04-arm}
          - {from: sources, os: ubuntu-24.04}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      IMAGE: kickabout:${{ matrix.from }}
    steps:
      - if: matrix.from == 'sources'
        uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - if: matrix.from != 'sources'
        uses: actions/download-artifact@d3f86a106a0bac45b974a628896c90dbdf5c8093 # v4.3.0
        with:
          name: archive-${{ matrix.from }}
      - if: matrix.from != 'sources'
        run: tar -xf kickabout-*.tar.gz --strip-components=1
      - name: Build it
        run: |
          docker build --file deploy/Dockerfile --build-arg "KICKABOUT_COMMIT=$GITHUB_SHA" --tag "$IMAGE" \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
      - name: Start it as the compose file does
        run: |
          docker run --detach --name kickabout --read-only --cap-drop ALL --tmpfs /tmp \
            --publish 127.0.0.1:9001:9001 "$IMAGE"
          curl --fail --retry 20 --retry-delay 1 --retry-all-errors http://127.0.0.1:9001/readyz
          docker save --output image.tar "$IMAGE"
      - if: failure()
        run: docker logs kickabout
      - if: github.ref_type == 'tag' && matrix.from != 'sources'
        uses: actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02 # v4.6.2
        with:
          name: image-${{ matrix.from }}
          path: image.tar

  # The only job that may write. It builds nothing, so it publishes what was tried above.
  release:
    if: github.ref_type == 'tag'
    needs: [test, rust-tests, archive, image]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@d3f86a106a0bac45b974a628896c90dbdf5c8093 # v4.3.0
      - name: Gather the archives, which must be of the tag's version
        run: |
          mkdir release
          mv archive-*/"kickabout-${GITHUB_REF_NAME#v}"-{x86_64,aarch64}-* release/
          cat archive-*/SHA256SUMS > release/SHA256SUMS
          cd release
          sha256sum --check --strict SHA256SUMS
      - name: Push one image for both processors
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}"
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$GH_TOKEN"
          for platform in linux-amd64 linux-arm64; do
            docker load --input "image-$platform/image.tar"
            docker tag "kickabout:$platform" "$image-$platform"
            docker push "$image-$platform"
          done
          docker buildx imagetools create --tag "$image" "$image"-linux-{amd64,arm64}
          digest=$(docker buildx imagetools inspect "$image" --format '{{json .Manifest}}' | jq -r .digest)
          echo "The image is \`$image@$digest\`." > notes.md
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file notes.md release/*
