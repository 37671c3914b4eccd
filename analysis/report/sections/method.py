"""How the numbers were made, for a reader who has only the page."""

from analysis.report.blocks import Section


def section() -> Section:
    """Build the section “Method and limits”.

    Returns:
        The rules of selection and testing, which are the same for every sweep.
    """
    return Section(
        "Method and limits",
        [
            "Test labels choose nothing. The recommended configuration has the best mean validation F1 over "
            "all folds. A reported test score is not that configuration's: each fold takes the one that is "
            "best on its own validation domain. ± is the standard deviation over seeds.",
            "Intervals and tests count two sources of chance: the training seed and, where a study has "
            "them, the evaluation episodes. Differences are paired by fold, seed and episode. Folds are "
            "fixed. One seed number is one draw across all folds. Seed variance is shared among the "
            "sweep's configurations, which narrows intervals. A sweep with only one seed cannot measure it.",
            "Two methods are compared only at the values that both have tried, of the parameters that they "
            "share. If there are none, they are not comparable.",
            "A configuration is “worse” than the best only if it trails in a one-sided paired test, "
            "corrected for the leader having been picked from all of them. “Tied” means not ruled out, "
            "not equal. The leader's own validation score is optimistic.",
            "Episodes are drawn from one corpus per domain and share its sentences. So conclusions are about "
            "these corpora and these domains, not about new ones. They are also about the configurations "
            "that were chosen: another search might choose others.",
        ],
    )
