# Remove the "# " before a setting to use it. docs/files.md lists them all.
# pace: slow
# speaker: USB
# microphone: USB
# script: wedding
