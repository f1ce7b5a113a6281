"""A third party's domain. docs/extending.md shows it, and the tests install it."""

from domains.service import Grasp, Move, Question, Turn

MENUS = {"monday": ("Leek soup", "Fish pie", "Plum tart"), "tuesday": ("Dal", "Rice", "Mango")}
WHICH_DAY = Question(
    ("Which day?", "For which day of the week?"), step="day", brief="Day?", help="Name a weekday."
)


class Lunch:
    title = "Lunch menu"
    purpose = "help"

    def understand(self, text: str, state: object) -> Grasp | None:
        if state is None and "lunch" not in text.lower():
            return None
        day = next((day for day in MENUS if day in text.lower()), None)
        return Grasp(day or "lunch") if day or state is None else None

    def respond(self, turn: Turn) -> Move:
        day = next((day for day in MENUS if day in turn.text.lower()), None)
        if day is None:
            return Move(question=WHICH_DAY, state="asking")
        another = Question(("Another day?",))
        return Move(MENUS[day], another, state="told", values={"day": day}, settled=True)
