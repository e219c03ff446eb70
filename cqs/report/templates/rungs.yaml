# What each kind of rung shows, by its outcome. isolated.py chooses the kind.
# {x} is the condition with the thing in question and {y} its control. `limit` follows a difference.
# `unless_higher` is advice for the first screen.
delivery:
  title: Delivery
  given: Both had the same material, by different routes.
  higher: So delivery matters, with content held equal.
  lower: So delivery matters, and the route of {y} is the better one.
  equivalent: So delivery makes no difference as large as that, and either route will do.
  limit: It does not show which part of the route counts (timing, selection, an extra turn or the
    instruction that goes with it).
  limit_if_equivalent: It does not show that the material helps, or that this holds for much more
    of it.
substance:
  title: The pack's substance
  given: The route and prompt were the same, but one pack was a placebo.
  higher: So what the pack says matters, beyond the act of consulting it.
  lower: So what the pack says does harm, compared with text that is meant to be of no use.
  equivalent: So what the pack says adds nothing as large as that.
  limit: It does not show which items count, or whether the placebo distracts.
  limit_if_equivalent: It does not show that a better pack would add nothing.
  unless_higher: Do not credit what the pack says yet, since {x} was not shown to beat {y}.
expertise:
  title: Expertise beyond the rubric
  given: One had the pack, and {y} was told the marking scheme instead.
  higher: So the pack gives more than knowing the marking scheme does.
  lower: So telling the model the marking scheme does more than the pack.
  equivalent: So telling the model the marking scheme does as well as the pack.
  limit: It does not tell content from delivery, which differ together here.
  limit_if_equivalent: It does not show that the two work in the same way, or that either helps.
content:
  title: Content
  given: The route and prompt were the same, and the material differed.
  higher: So content matters, with delivery held equal.
  lower: So content matters, and the material of {y} is the better one.
  equivalent: So by this route the choice of material makes no difference as large as that.
  limit: It does not show whether the facts count, or their wording and length.
  limit_if_equivalent: It does not show that either material helps, or that another route would
    not tell them apart.
items:
  title: The withheld items
  given: The pack, route and prompt were the same, but items were withheld from {y}.
  higher: So those items help.
  lower: So those items do harm.
  equivalent: So those items add nothing as large as that to the rest of the pack.
  limit: It does not show what each is worth alone, or in another pack.
  limit_if_equivalent: It does not show that they are useless, since other items may say the same
    and few queries may reach them.
searching:
  title: Searching at will
  given: Both had the same corpus. Under {x} the model could search it at will; under {y} passages
    were retrieved once, at the start.
  higher: So offering the search is better than retrieving once.
  lower: So retrieving once is better than only offering the search.
  equivalent: So offering the search makes no difference as large as that.
  limit: It does not tell the timing from the search terms or the amount read, and the model may
    never have chosen to search.
  limit_if_equivalent: It does not show that the corpus helps, or that the model chose to search.
ritual:
  title: The ritual and the tokens
  given: One had a placebo pack, and {y} had no guidance.
  higher: So merely consulting guidance helps, even when it is meant to be of no use.
  lower: So consulting guidance of no use does harm, and a win over the placebo overstates a pack.
  equivalent: So merely consulting guidance makes no difference as large as that.
  limit: It does not tell the instruction from the extra text.
  limit_if_equivalent: It does not show anything about real guidance.
rubric:
  title: Knowing the rubric
  given: Only {x} was told the marking scheme.
  higher: So knowing the marking scheme helps by this measure.
  lower: So being told the marking scheme does harm.
  equivalent: So knowing the marking scheme makes no difference as large as that.
  limit: It does not show that the answers differ in their use to a reader.
  limit_if_equivalent: It does not show that other instructions would do nothing.
everything:
  title: Everything together
  given: One had guidance or documents, and {y} had none.
  higher: So the whole arrangement helps.
  lower: So the whole arrangement does harm.
  equivalent: So the whole arrangement makes no difference as large as that.
  limit: It does not show why, since content, delivery and instructions differ together.
  limit_if_equivalent: It does not show that no part of it has an effect.
other:
  title: All that differs
  given: Here {x} had {x_had}; {y} had {y_had}.
  higher: So what differs between them, prompts included, favours {x}.
  lower: So what differs between them, prompts included, favours {y}.
  equivalent: So all that differs between them makes no difference as large as that.
  limit: It does not single out a cause.
  limit_if_equivalent: It does not show that either of them helps.
