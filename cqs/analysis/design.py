"""The design that an analysis follows."""

from collections.abc import Sequence
from typing import Any

from cqs.analysis import parts
from cqs.study.contrasts import Contrast, Roles


def build_design(
    contrasts: Sequence[Contrast],
    roles: Roles,
    headline: str | None,
    dimensions: list[str],
    scale: tuple[float, float],
    **fields: Any,
) -> parts.Design:
    assert roles.treatment and roles.control
    frozen = {(c.x, c.y): c.name for c in contrasts if c.primary}
    against = [frozen.get((roles.treatment, other or "")) for other in (roles.rival, roles.control)]
    main = list(filter(None, against))
    if headline:
        main = [headline, *main] if headline in main else [headline]
    return parts.Design(
        comparisons={contrast.name: (contrast.x, contrast.y) for contrast in contrasts},
        headline=list(dict.fromkeys(main)),
        exploratory=[contrast.name for contrast in contrasts if not contrast.primary],
        roles=parts.Roles(
            treatment=roles.treatment,
            control=roles.control,
            rag=roles.rival,
            treatment_vs_rag=against[0],
            treatment_vs_control=against[1],
        ),
        dimensions=dimensions,
        scale=scale,
        composite_scale=(scale[0] * len(dimensions), scale[1] * len(dimensions)),
        **fields,
    )
