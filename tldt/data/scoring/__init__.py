"""Scores predicted entities against labelled ones."""
