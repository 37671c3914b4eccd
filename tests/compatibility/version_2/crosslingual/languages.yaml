languages:
  hi:
    test: corpora/hi-test.conll
    train: corpora/hi-train.conll
    validation: corpora/hi-validation.conll
  no:
    test: corpora/no-test.conll
    train: corpora/no-train.conll
    validation: corpora/no-validation.conll
  ur:
    test: corpora/ur-test.conll
    train: corpora/ur-train.conll
    validation: corpora/ur-validation.conll
target: ur
