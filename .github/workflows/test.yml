name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        java: [17, 25]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - run: mvn -B -ntp verify
      - if: runner.os != 'Windows'
        run: bin/othello analyze f5d6c3
      - if: runner.os == 'Windows'
        shell: cmd
        run: bin\othello analyze f5d6c3

  every-check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The API is compared with the last release's commit.
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: pipx install ruff && pipx install mypy && pipx inject mypy numpy
      - run: go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7 && go env GOPATH | sed 's|$|/bin|' >>"$GITHUB_PATH"
      - run: python3 -m venv "$RUNNER_TEMP/torch" && "$RUNNER_TEMP/torch/bin/pip" install 'torch<2.9' numpy onnx
      - run: .ci/run
        env:
          TORCH_PYTHON: ${{ runner.temp }}/torch/bin/python # Ubuntu has no package of PyTorch.
          CHROMIUM: /usr/bin/google-chrome # Ubuntu's own Chromium is a snap.
