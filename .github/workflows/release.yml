# Builds the wheel, the SDK and the source tarball for a tag, and drafts a release of them.
# This workflow has not been run.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust and the wheel tools
        run: |
          rustup toolchain install 1.95.0 --profile minimal --component rust-src
          rustup default 1.95.0
          python3 -m venv "$RUNNER_TEMP/tools"
          "$RUNNER_TEMP/tools/bin/pip" install auditwheel==6.4.2 patchelf==0.17.2.4
          echo "$RUNNER_TEMP/tools/bin" >>"$GITHUB_PATH"
      - name: Build
        run: |
          make test sdk dist
          pip wheel --no-deps --wheel-dir build/plain-wheel .
          auditwheel repair --wheel-dir build build/plain-wheel/*.whl
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag build/*.whl build/*.tar.gz
