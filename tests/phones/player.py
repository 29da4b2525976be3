"""Somebody who plays from a phone's page alone, knowing no rules."""


def next_taps(page, rng):
    """The (control, value) pairs to press now: none while there is nothing to do."""
    rows = [control for row in page.get("rows", ()) for control in row["controls"]]
    offered = {c["id"]: c for c in (*rows, page.get("call")) if c and c.get("enabled", True)}
    if "call" in offered and ("let_go" in offered or page["yours"]) and rng.random() < 0.08:
        return [("call", "")]
    if "let_go" in offered:
        return [("hunch" if "hunch" in offered and rng.random() < 0.4 else "let_go", "")]
    if not page.get("yours"):
        return []
    picked = [card for card in page["hand"] if card["picked"]]
    if "discard" in offered or ("pass" in offered and rng.random() < 0.2):
        return [("discard" if "discard" in offered else "pass", "")]
    if not picked:
        due = [card for card in page["hand"] if card["due"]]
        return [(card["id"], "") for card in (due or page["hand"])[:2]]
    if "play" not in offered:
        return [(picked[0]["id"], "")]
    for name in ("rank", "count", "manner"):
        if name in offered and rng.random() < 0.2:
            return [(name, rng.choice(offered[name]["options"])["id"])]
    return [("play", "")]
