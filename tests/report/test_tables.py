import csv
import io
import re
import shutil
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from cqs.analysis import Analysis, wording
from cqs.report import table_files
from cqs.report.latex import latex_text
from cqs.report.table_formats import markdown_text
from cqs.report.tables import TABLE_NAMES, build_tables
from tests.report.markup import NAMES

MARKDOWN = MarkdownIt().enable(["table", "strikethrough"])


def rows(report, name):
    return list(csv.DictReader(io.StringIO(report.read(f"tables/{name}.csv"))))


def test_the_effects_are_the_analysis_s_own_unrounded(full):
    table = rows(full, "effects")
    assert [row["Comparison"] for row in table[::3]] == [
        "pragmatics vs RAG",
        "pragmatics vs control",
        "RAG vs control",
    ]
    effect = full.analysis.pairs["pragmatics_vs_rag"]["edge"]
    assert table[2]["Stratum"] == "edge"
    assert [float(cell) for cell in list(table[2].values())[2:]] == [
        *(effect.n, effect.delta, *effect.ci, effect.p, effect.p_adjusted, effect.d),
        *(effect.rank_biserial, effect.wins, effect.ties, effect.losses),
    ]


def test_figures_stand_under_their_own_headings(full):
    a, pair = full.analysis, "pragmatics_vs_rag"
    judge, answers, power = a.judges["anthropic"], a.answers["control"], a.power[pair]
    in_the_first_row = {
        ("means", "Composite"): a.means["control"],
        ("means", "Gate failures"): a.gate_rate["control"],
        ("equivalence", "Equivalence p"): a.equivalence[pair].p_tost,
        ("equivalence", "Non-inferiority p"): a.equivalence[pair].p_noninferior,
        ("dimensions", "Difference"): a.dimensions["D1"][pair].delta,
        ("agreement", "Alpha"): a.alpha["D1"],
        ("agreement", "Raw agreement"): a.agreement["D1"].raw,
        ("judges", "Leniency"): judge.leniency,
        ("judges", "Position bias"): a.position_bias["anthropic"],
        ("judges", "Order flips"): judge.order_flip_rate,
        ("judges", "Repeatability"): judge.repeatability,
        ("judge_effects", "Vendor bias"): a.vendor_bias["anthropic"][pair],
        ("preferences", "Prefer the second"): a.preferences[pair].y,
        ("sensitivity", "Adjusted p, normal"): a.pairs[pair]["normal"].p_adjusted,
        ("length", "At equal length"): a.length.pairs[pair].adjusted_delta,
        ("power", "Detectable, edge"): power.detectable["edge"],
        ("power", "Normal queries needed"): power.equivalence_queries,
        ("pass_or_query", "With another query"): power.se_with_another_query,
        ("fidelity", "Unsupported"): answers.fidelity.unsupported,
        ("fidelity", "Not checked"): answers.fidelity.not_checked,
        ("usage", "Median seconds"): answers.median_latency_s,
        ("cost_per_point", "Cost per point gained"): a.costs.per_point[pair].usd_per_point,
    }
    assert {key: float(rows(full, key[0])[0][key[1]]) for key in in_the_first_row} == (
        in_the_first_row
    )
    assert rows(full, "judges")[0]["Judge"] == "anthropic (subject's vendor)"


def test_a_stored_analysis_gives_the_same_bytes(full):
    stored = Analysis.model_validate_json(full.analysis.model_dump_json())
    on_disk = {path.name: path.read_bytes() for path in (full.folder / "tables").iterdir()}
    assert {name: text.encode() for name, text in table_files(stored).items()} == on_disk


def test_a_full_run_has_every_table_but_those_of_experts_failures_and_other_designs(full):
    other_designs = ("equivalence_all", "sequential", "variance", "sub", "own_vendor")
    assert set(build_tables(full.analysis)) == {
        name
        for name in TABLE_NAMES
        if not name.startswith(
            (
                "expert_",
                "among",
                "corrected",
                "items",
                "no_",
                "irregular",
                "accuracy",
                *other_designs,
            )
        )
    }


@pytest.mark.parametrize("report", ["full", "marked_up", "odd_names"])
def test_every_undefined_cell_has_its_reason_under_the_table(report, request):
    for name, table in build_tables(request.getfixturevalue(report).analysis).items():
        if name != "criteria" and any(None in row for row in table.rows):
            assert any(wording.UNDEFINED in note for note in table.notes), name


def test_no_csv_cell_is_a_formula(odd_names):
    cells = {
        cell
        for name, text in table_files(odd_names.analysis).items()
        if name.endswith(".csv")
        for row in csv.reader(io.StringIO(text))
        for cell in row
    }
    assert {"'=1+1", "'-2+3"} <= cells
    risky = {cell for cell in cells if cell.startswith(("=", "+", "-", "@"))}
    assert risky, "negative numbers stay numbers"
    assert all(re.fullmatch(r"-[0-9.]+(e-[0-9]+)?", cell) for cell in risky)


def test_latex_holds_no_command_but_ours(odd_names):
    ours = {
        *("begin", "end", "toprule", "midrule", "bottomrule", "shortstack", "tabularnewline"),
        *("footnotesize", "setlength", "tabcolsep", "noindent", "raggedright", "allowbreak"),
        *("par", "medskip", "multicolumn", "makebox", "parbox", "linewidth"),
    }
    for name in build_tables(odd_names.analysis):
        text = odd_names.read(f"tables/{name}.tex")
        assert all(c in ours or c.startswith("text") for c in re.findall(r"\\([a-z]+)", text))
    assert latex_text(r"[5%] a_b & $\x{}") == r"{[}5\%{]} a\_b \& \$\textbackslash{}x\{\}"


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
def test_every_latex_table_compiles_and_fits_the_page(full, odd_names, tmp_path):
    texts = [text for own in (full, odd_names) for text in own.folder.glob("tables/*.tex")]
    # The engine's default fonts have no Chinese.
    body = "".join(path.read_text().replace("漢", "X").replace("字", "X") for path in texts)
    preamble = r"\documentclass{article}\usepackage{booktabs}\begin{document}"
    (tmp_path / "paper.tex").write_text(f"{preamble}\n{body}\\end{{document}}")
    command = ["pdflatex", "-no-shell-escape", "-interaction=nonstopmode", "paper.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-2000:]
    assert not re.findall(r"Overfull \\hbox.*", done.stdout)


SYNTAX = st.sampled_from([*NAMES, *"\\`*_[]<>|~&#-+=!().:1a \n", "&amp;", "<b>", "---", "1. "])


@given(st.lists(SYNTAX, min_size=1, max_size=8).map("".join).filter(wording.one_line))
def test_markdown_shows_any_text_as_typed(text):
    escaped = markdown_text(text)
    for source in (escaped, f"- {escaped}", f"# {escaped}", f"| {escaped} |\n|-|"):
        (inline,) = [token for token in MARKDOWN.parse(source) if token.type == "inline"]
        assert [(c.type, c.content) for c in inline.children] == [("text", wording.one_line(text))]


def test_an_address_does_not_become_a_link_in_markdown():
    assert markdown_text("a://b www.c") == r"a\://b www\.c"


def test_tables_and_sentences_need_no_matplotlib():
    code = "import sys, cqs.report; sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
