"""The only ways that money moves: customer to till, till to wallet, and out of the wallet and back."""

from floe.sim.core.events import Collected
from floe.sim.core.site import Site
from floe.sim.core.units import Money

CASH_SIGNAL = "cash"


def till_signal(till: str) -> str:
    return f"till {till}"


def take_payment(site: Site, till: str, amount: Money, bills: int, most_bills: int) -> None:
    """Lay a payment on the till's stack, less any rent. What does not fit adds to the top bill."""
    site.world.books.sales[till] += amount
    if (kept := site.kept_share) is not None:
        rent = amount - amount * kept.numerator // kept.denominator
        site.world.books.rent += rent
        if not (amount := amount - rent):
            return
    stack = site.place.tills[till]
    bills = max(0, min(bills, most_bills - len(stack)))
    each = amount // bills if bills else 0
    stack.extend([each] * bills)
    stack[-1] += amount - each * bills

    site.world.books.enter(amount, site.place.now)
    site.signal(till_signal(till))


def collect_bill(site: Site, till: str) -> bool:
    stack = site.place.tills[till]
    if not stack:
        return False
    amount = stack.pop()
    _pocket(site, amount)
    site.emit(Collected(till, amount))
    return True


def earn(site: Site, amount: Money, less: tuple[str, Money] = ("", 0)) -> None:
    """Straight into the wallet: the cellar has no tills. `less` is an outlay that is never held."""
    site.world.books.enter(amount, site.place.now)
    if less[1]:
        site.world.wallet.cash += less[1]
        lay_out(site, *less)
    _pocket(site, amount - less[1])


def windfall(site: Site, source: str, amount: Money) -> None:
    """Money that was not earned, and so is no part of the income."""
    windfalls = site.world.evening.windfalls
    windfalls[source] = windfalls.get(source, 0) + amount
    _pocket(site, amount)


def lay_out(site: Site, purpose: str, amount: Money) -> None:
    """Money that buys no upgrade."""
    charge(site, amount)
    outlays = site.world.evening.outlays
    outlays[purpose] = outlays.get(purpose, 0) + amount


def charge(site: Site, amount: Money) -> None:
    wallet = site.world.wallet
    if not 0 <= amount <= wallet.cash:
        raise ValueError(f"cannot charge {amount} to a wallet of {wallet.cash}")
    wallet.cash -= amount
    wallet.spent += amount


def refund(site: Site, amount: Money) -> None:
    site.world.wallet.spent -= amount
    _pocket(site, amount)


def _pocket(site: Site, amount: Money) -> None:
    wallet = site.world.wallet
    wallet.cash += amount
    wallet.most_held = max(wallet.most_held, wallet.cash)
    site.signal(CASH_SIGNAL)
