"""Verdicts as JUnit XML, which CI services show as tests."""

from collections.abc import Sequence
from xml.etree import ElementTree

from attractor.memory.wording import one_line

# A case with no verdict is an error, so that no service shows it as green.
_PROBLEMS = {"fail": "failure", "inconclusive": "error", "withheld": "error"}


def junit(suite: str, cases: Sequence[tuple[str, str, str]]) -> str:
    """Each case is its name, its verdict and the reason."""
    problems = [_PROBLEMS.get(verdict) for _, verdict, _ in cases]
    counts = {"tests": len(cases), "failures": problems.count("failure"), "errors": problems.count("error")}
    root = ElementTree.Element("testsuites")
    parent = ElementTree.SubElement(root, "testsuite", {key: str(n) for key, n in counts.items()}, name=one_line(suite))
    for (name, verdict, reason), problem in zip(cases, problems, strict=True):
        case = ElementTree.SubElement(parent, "testcase", classname=one_line(suite), name=one_line(name))
        if problem:
            ElementTree.SubElement(case, problem, type=verdict, message=one_line(reason))
        ElementTree.SubElement(case, "system-out").text = one_line(reason)
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode", xml_declaration=True) + "\n"
