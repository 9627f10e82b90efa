from floe.sim.core.scheduler import IDLE, Scheduler, sleep, wait_for
from floe.sim.core.world import Actor, Place


class Stage:
    """Actors who do as they are told once, and then rest."""

    def __init__(self, *actors, first=IDLE):
        self.place = Place(actors={actor.id: actor for actor in actors})
        self.scheduler, self.acts, self._first = Scheduler(self.place), [], first

    def run(self, until):
        self.scheduler.run(until, {"": lambda actor, stage: stage._act(actor)}, self)
        return self.acts

    def _act(self, actor):
        self.acts.append((self.place.now, actor.id, actor.timed_out))
        return self._first if len(self.acts) == 1 else IDLE


def test_actors_act_in_order_of_time_then_id():
    stage = Stage(Actor(id=2, wakes=5), Actor(id=1, wakes=5), Actor(id=3, wakes=5), Actor(id=4, wakes=1))
    assert [identity for _, identity, _ in stage.run(10)] == [4, 1, 2, 3]


def test_an_actor_due_at_the_very_end_acts_in_the_next_run():
    stage = Stage(Actor(wakes=10))
    assert stage.run(10) == []
    assert stage.run(11) == [(10, 0, False)]


def test_a_wait_ends_at_its_time_out():
    stage = Stage(Actor(wakes=0), first=wait_for("pile", timeout=30))
    assert stage.run(100)[1:] == [(30, 0, True)]


def test_a_signal_ends_a_wait_and_cancels_its_time_out():
    stage = Stage(Actor(wakes=0), first=wait_for("pile", "till", timeout=30))
    stage.run(20)
    stage.scheduler.signal("till")
    stage.run(25)
    stage.scheduler.signal("pile")
    assert stage.run(100)[1:] == [(20, 0, False)]


def test_no_signal_wakes_a_sleeper():
    stage = Stage(Actor(wakes=0, awaits=("pile",)), first=sleep(30))
    stage.run(20)
    stage.scheduler.signal("pile")
    assert stage.run(100)[1:] == [(30, 0, False)]
