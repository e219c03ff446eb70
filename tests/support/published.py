"""Tallies of published ratings: all that the statistics which were published from them rest on."""

# How many of 420 summaries got each three ratings. Grusky and co-authors (2018) collected them from
# crowd workers for Newsroom; JUDGE-BENCH (Bavaresco and co-authors, 2025) published the alphas.
NEWSROOM = {
    "informativeness": (
        "111:2 112:5 113:18 114:8 115:3 123:14 124:10 125:4 133:10 134:15 135:4 144:6 145:2 "
        "223:6 224:9 225:1 233:16 234:22 235:3 244:12 245:8 255:2 333:12 334:34 335:7 344:52 "
        "345:36 355:3 444:34 445:37 455:24 555:1 "
    ),
    "relevance": (
        "111:1 112:5 113:3 114:16 115:7 123:4 124:11 125:6 133:3 134:6 135:3 144:5 145:5 155:1 "
        "223:1 224:3 225:4 233:6 234:14 235:12 244:20 245:19 255:9 333:5 334:21 335:13 344:26 "
        "345:47 355:15 444:33 445:52 455:36 555:8 "
    ),
    "fluency": (
        "111:2 112:1 113:6 114:9 115:11 122:4 123:7 124:13 125:18 133:1 134:9 135:16 144:8 "
        "145:3 223:3 224:2 225:7 233:5 234:20 235:23 244:14 245:24 255:7 333:5 334:12 335:35 "
        "344:22 345:60 355:21 444:10 445:16 455:22 555:4 "
    ),
    "coherence": (
        "112:2 113:8 114:14 115:6 122:4 123:4 124:15 125:7 133:3 134:15 135:11 144:12 145:11 "
        "223:1 224:7 225:6 233:9 234:31 235:12 244:9 245:12 255:5 333:4 334:29 335:18 344:34 "
        "345:46 355:4 444:17 445:39 455:21 555:4 "
    ),
}
NEWSROOM_ALPHAS = {
    "informativeness": 0.284873,
    "relevance": 0.115121,
    "fluency": -0.015808,
    "coherence": 0.064972,
}

# Of LLMBar's 100 natural pairs (Zeng and co-authors, 2024): whether the judge was right, wrong or
# silent with the better output shown first, and then with it shown second.
LLMBAR = {
    "GPT-4": "RR:93 RW:3 WR:2 WW:2",
    "ChatGPT": "RR:67 RW:25 WR:4 WW:4",
    "ChatGPT-0301": "RR:73 RW:18 WR:4 WW:5",
    "PaLM2": "--:2 RR:73 RW:15 WR:5 WW:5",
    "LLaMA2": "RR:70 RW:12 WR:9 WW:9",
    "Falcon": "RR:50 RW:48 WW:2",
}


def spelled_out(tally):
    entries = (entry.split(":") for entry in tally.split())
    return [pattern for pattern, count in entries for _ in range(int(count))]
