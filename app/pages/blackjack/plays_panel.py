"""The answer for one hand: the best play, the others, and insurance."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from app.pages.blackjack.play_list import PlayList
from app.pages.blackjack.requests import HandRequest
from app.pages.blackjack.wording import ev_basis, play_name, signed
from app.shell.glossary import explain
from app.widgets.controls import ElidedLabel, Label, Panel, column, paragraph, row
from app.widgets.facts import Fact, Facts
from app.widgets.figures import percent
from app.widgets.veil import Veil
from engine.blackjack import (
    ACE,
    ROWS,
    Analysis,
    HandResult,
    Insurance,
    Play,
    Rules,
    format_values,
    hand_total,
    legal_plays,
    value_name,
)


class PlaysPanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.verdict = Label(size=20, bold=True, tip=explain("play_ev"))
        self.verdict.setAccessibleName("Best play")
        self.remark = ElidedLabel(tone="muted")
        self.plays, self.insurance, self.note = PlayList(), Facts(per_row=3), paragraph()
        self.spot = ElidedLabel(size=12, bold=True)
        self.spot.setAccessibleName("The hand valued")
        heading = self.plays.heading()
        heading.insertWidget(0, self.spot)
        self.content = QWidget()
        layout = column(
            row(self.verdict, self.remark, None, spacing=10),
            heading,
            self.plays,
            self.insurance,
            self.note,
            spacing=4,
        )
        layout.setStretch(2, 1)
        self.content.setLayout(layout)
        self.fill(self.content)
        self.veil = Veil(self.content)

    def show_result(self, result: HandResult, asked: HandRequest, charted: Play | None) -> None:
        rules, hand, upcard = asked.rules, asked.hand, asked.upcard
        self.verdict.setText(play_name(result.best))
        self.spot.setText(f"{format_values(hand)} against {value_name(upcard)}")
        if result.unvalued_split:
            self.remark.say("is best if you do not split", "warning")
        elif charted is not None and result.ev[charted] < result.ev[result.best]:
            total = hand_total(hand)[0]
            self.remark.say(f"with these exact cards; the chart says {charted} for hard {total}", "warning")
        else:
            self.remark.say(_margin(result), "muted")
        barred = {play: _why_not(play, rules, hand, asked.hands) for play in Play if play not in result.ev}
        if result.unvalued_split:
            barred[Play.SPLIT] = "Allowed, but the shoe is too thin to value it"
        self.plays.show_result(result, barred)
        self.insurance.show_facts(_insurance_facts(result.insurance) if result.insurance else ())
        self.insurance.setVisible(result.insurance is not None)
        note = f"{ev_basis(rules)} Play goes on at its best. Bust is part of lose."
        if result.split_hands is not None:
            note += f" A split makes {result.split_hands:.2f} hands on average, and its chances are per hand."
            note += " Your other hands are taken not to split again." * (asked.hands > 1)
        self.note.setText(f"{note} {result.unvalued_split}".strip())


def charted_play(analysis: Analysis | None, hand: Sequence[int], upcard: int) -> Play | None:
    """For a hand that shares its row of the chart with others."""
    cards = tuple(sorted(hand, reverse=True))
    key = next((key for key, each in ROWS.items() if len(each.hands) > 1 and cards in each.hands), None)
    cell = analysis.cell(key, upcard) if analysis and key else None
    return cell.best if cell else None


def _margin(result: HandResult) -> str:
    others = [play for play in result.ev if play is not result.best]
    if not others:
        return "is the only play"
    second = max(others, key=result.ev.__getitem__)
    gain = 100 * (result.ev[result.best] - result.ev[second])
    return f"beats {second} by {f'{gain:.2f}' if gain >= 0.005 else 'under 0.01'} for each 100 bet"


def _why_not(play: Play, rules: Rules, hand: Sequence[int], hands: int) -> str:
    if hand_total(hand)[0] == 21:
        return "Any 21 stands"
    if len(hand) > 2:
        return "Only on the first two cards"
    if play is Play.SPLIT and hand[0] != hand[1]:
        return "Not a pair"
    if hands > 1 and play in legal_plays(rules, hand):
        if play is Play.SPLIT:
            return "No more hands are allowed"
        is_one_card = hand[0] == ACE and not rules.hit_split_aces and play is not Play.SURRENDER
        return "A split ace gets one card" if is_one_card else "Not after a split"
    if play is Play.DOUBLE:
        return f"Only on hard {rules.double.replace('-', ' to ')} at this table"
    return "Not offered at this table"


def _insurance_facts(insurance: Insurance) -> list[Fact]:
    tip, is_good = explain("insurance_bet"), insurance.ev > 1e-12
    return [
        Fact("Insurance", "Take it" if is_good else "Decline", tip, "good" if is_good else ""),
        Fact("EV per unit bet on it", signed(insurance.ev), tip),
        Fact("Dealer blackjack (needs 1 in 3)", percent(insurance.probability, 2), tip),
    ]
