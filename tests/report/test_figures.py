from xml.etree import ElementTree

import pytest
from PIL import Image

from cqs.report import figures, plots
from tests.report.markup import NAMES

SVG = "{http://www.w3.org/2000/svg}"


def texts(report, name):
    root = ElementTree.fromstring(report.read(f"figures/{name}.svg"))
    return [element.text for element in root.iter(f"{SVG}text")]


@pytest.fixture(scope="module")
def drawn(full):
    """The matplotlib figures themselves, by name."""
    return {name: figures.draw(own) for name, own in plots.build_plots(full.analysis, ()).items()}


def marks(axes):
    """The points that are drawn with a marker, from the top row down."""
    lines = [line for line in axes.lines if line.get_linestyle() == "None"]
    return sorted((tuple(xy) for line in lines for xy in line.get_xydata()), key=lambda xy: xy[1])


@pytest.mark.parametrize("name", plots.OF_SCORES)
def test_each_figure_is_saved_as_svg_and_as_300_dpi_png(full, name):
    assert texts(full, name)
    with Image.open(full.folder / "figures" / f"{name}.png") as image:
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert image.width == 2160


def test_the_forest_draws_each_effect_and_interval_on_its_row(full, drawn):
    (axes,) = drawn["forest"].axes
    order = ("pragmatics_vs_rag", "pragmatics_vs_control", "rag_vs_control")
    effects = [effect for name in order for effect in full.analysis.pairs[name].values()]
    assert [x for x, _ in marks(axes)] == [effect.delta for effect in effects]
    names = [label.get_text() for label in axes.get_yticklabels()]
    rows = [names[int(y)] for _, y in marks(axes)]
    strata = ["all queries (39)", "normal queries (15)", "edge queries (24)"]
    assert [row.partition("\n")[2] for row in rows] == strata * 3
    spans = [tuple(line[:, 0]) for lines in axes.collections for line in lines.get_segments()]
    against_the_band = [full.analysis.equivalence[name].ci90 for name in order]
    assert spans == [effect.ci for effect in effects] + against_the_band


def test_paired_scores_put_the_first_named_condition_upward(full, drawn):
    axes = drawn["paired_scores"].axes[0]
    assert (axes.get_ylabel(), axes.get_xlabel()) == ("pragmatics", "RAG")
    pairs = [query.pair_scores["pragmatics_vs_rag"] for query in full.analysis.queries]
    assert sorted((y, x) for x, y in marks(axes)) == sorted(pairs)


def test_dimensions_agreement_and_bias_show_the_analysis(full, drawn):
    def values(name, panel):
        return [x for x, _ in marks(drawn[name].axes[panel])]

    analysis = full.analysis
    means = analysis.dimension_means.values()
    assert values("dimensions", 0) == [mean for row in means for mean in row.values()]
    assert values("agreement", 0) == list(analysis.alpha.values())
    assert values("judge_bias", 1) == [analysis.position_bias[j] for j in analysis.design.judges]


def test_series_differ_in_shape_as_well_as_colour():
    looks = [figures.look(series) for series in range(plots.MAX_SERIES)]
    assert len({look["marker"] for look in looks}) == len({look["color"] for look in looks}) == 8


def test_a_figure_carries_the_report_s_notices(full, odd_names):
    for name in plots.OF_SCORES:
        assert "Unreliable scores" in texts(odd_names, name)
        assert "Unreliable scores" not in texts(full, name)


def test_names_are_drawn_as_text_and_never_as_mathematics(odd_names):
    assert figures.label(NAMES[1], 26) in texts(odd_names, "paired_scores")
    for name in plots.OF_SCORES:
        assert "<img" not in odd_names.read(f"figures/{name}.svg")
