"""What a reader must know before the result, and what to keep in mind after it."""

from cqs.analysis import wording
from cqs.analysis.parts import Caveat
from cqs.analysis.results import Analysis
from cqs.analysis.run_input import RunRecords
from cqs.report.blocks import Notice
from cqs.runs.manifest import Manifest
from cqs.study.tool_server import server_of

NO_PERSON_HAS_CHECKED = "No person has checked the panel: every score here is a model's."

_TITLES_AT_THE_TOP = {
    "unverified": "Not verified",
    "experts_contradict": "The experts contradict the judges",
    "uncorrected": "Not corrected by experts",
    "unreliable": "Unreliable scores",
    "tool_access": "This measures tool access",
    "provisional": "Provisional",
    "agent_loop": "Tools went unused",
    "packs_tried": "Several packs tried",
}
# The section that says more of each caveat.
_SECTIONS = {
    "criteria": ("unverified", "agent_loop"),
    "experts": ("experts_contradict", "experts_disagree", "uncorrected"),
    "judges": ("unreliable", "hardly_vary", "vendor_bias", "position_bias"),
    "robustness": ("sensitive", "no_result", "unproven", "model_changed"),
    "behaviour": ("unequal_data", "unequal_limits", "no_guidance"),
    "subjects": ("own_vendor",),
}


def _section(caveat: Caveat) -> str:
    return next((name for name, ids in _SECTIONS.items() if caveat.id in ids), "")


def small_models(analysis: Analysis, manifest: Manifest | None) -> list[str]:
    """What the small local models did, if they answered or made up the whole panel."""
    judges = analysis.judges.values()
    answered = any(judge.vendor == "local" and judge.is_subjects_vendor for judge in judges)
    if manifest:
        answered = manifest.study.all_subjects()[manifest.subjects[0]].vendor == "local"
    judged = bool(judges) and all(judge.vendor == "local" for judge in judges)
    return ["wrote"] * answered + ["scored"] * judged


def notices(analysis: Analysis, manifest: Manifest | None) -> list[Notice]:
    found = []
    if manifest and (warning := server_of(manifest.study).warning):
        found.append(Notice("Made-up data", warning))
    if work := small_models(analysis, manifest):
        text = (
            f"A small local model {' and '.join(work)} the answers. A model this small shows the "
            "machinery, and is no evidence about larger models."
        )
        found.append(Notice("A demonstration", text))
    return found + [
        Notice(title, warning.text, _section(warning))
        for warning_id, title in _TITLES_AT_THE_TOP.items()
        for warning in analysis.warnings
        if warning.id == warning_id
    ]


def cautions(analysis: Analysis, records: RunRecords | None) -> list[Notice]:
    rest = (own for own in analysis.warnings if own.id not in _TITLES_AT_THE_TOP)
    found = [Notice("", own.text, _section(own)) for own in rest]
    return found + [Notice("", text) for text in _of_the_run(analysis, records)]


def _of_the_run(analysis: Analysis, records: RunRecords | None) -> list[str]:
    found = []
    stages = filter(None, (analysis.counts.responses, analysis.counts.judgments))
    if failed := sum(sum(stage.failed_attempts.values()) for stage in stages):
        found.append(f"{wording.counted(failed, 'failed attempt')} gave no record and no score.")
    if analysis.calibration and not records:
        found.append("The experts' file is taken to be a random sample. That was not checked.")
    if records:
        got_data = {own.got_data for own in (analysis.answers or {}).values() if own.n}
        study = records.manifest.study
        if got_data == {0} and any(map(study.data_tools, study.conditions)):
            found.append("No answer, under any condition, got data from a tool.")
        found += origins(records)
        if late := sum(amendment.after_freeze for amendment in records.manifest.amendments):
            found.append(
                f"The study has {wording.counted(late, 'amendment')} made after its criteria were "
                "frozen: see Methods."
            )
        if analysis.design.judges and not analysis.calibration:
            found.append(NO_PERSON_HAS_CHECKED)
    return found


def origins(records: RunRecords) -> list[str]:
    """Of the records that this run did not make itself."""
    manifest, found = records.manifest, []
    answers = sum(answer.is_reused for answer in records.state.answers.values())
    if reused := sum(tally.reused for tally in records.state.tallies.values()):
        found.append(
            f"{wording.counted(answers, 'answer')} and "
            f"{wording.counted(reused - answers, 'judgment')} were reused from "
            f"{manifest.reused_from or 'an earlier run'}, so the two runs are not independent."
        )
        if manifest.preregistration.frozen_before == "the first new answer":
            found.append(
                "The contrasts, roles, criteria or strata were changed when an earlier run's "
                "results could be known."
            )
    if manifest.imported_from:
        found.append(
            f"The records were imported from {wording.listed(manifest.imported_from, 4)}. "
            "They were not generated, blinded or judged by cqs."
        )
    return found
