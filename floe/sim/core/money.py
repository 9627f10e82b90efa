"""The only ways that money moves: customer to till, till to wallet, wallet to upgrade and back."""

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


def earn(site: Site, amount: Money) -> None:
    """Straight into the wallet: the cellar has no tills."""
    site.world.books.enter(amount, site.place.now)
    _pocket(site, amount)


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
