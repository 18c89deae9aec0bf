"""Triage, sales and refunds over SQLite. Code, not the prompt, makes a discount come before a refund."""

import sqlite3

from airline.swarm import Agent, Result, run_demo_loop

DISCOUNT_PERCENT = 20


def open_shop():
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.executescript("""
        CREATE TABLE products (name TEXT PRIMARY KEY, cents INTEGER);
        CREATE TABLE orders (id INTEGER PRIMARY KEY, customer, product, cents, state DEFAULT 'paid');
        INSERT INTO products VALUES ('kettle', 4000), ('teapot', 2500);
        INSERT INTO orders (customer, product, cents) VALUES ('ada', 'kettle', 4000), ('bob', 'teapot', 2500);
    """)
    return db


def _move(context, order, before, after):
    """The order's price, if it is this customer's and was in the state `before`."""
    query = "UPDATE orders SET state = ? WHERE id = ? AND customer = ? AND state = ? RETURNING cents"
    if not (rows := context["db"].execute(query, (after, order, context["customer"], before)).fetchall()):
        raise ValueError(f"this customer has no order {order} in the state '{before}'")
    return rows[0][0]


def list_products(context_variables):
    """Names and prices in cents."""
    return context_variables["db"].execute("SELECT * FROM products").fetchall()


def place_order(context_variables, product: str):
    """Order a product that the customer has chosen."""
    query = "INSERT INTO orders (customer, product, cents) SELECT ?, name, cents FROM products WHERE name = ?"
    cursor = context_variables["db"].execute(query, (context_variables["customer"], product))
    return f"Order {cursor.lastrowid} is placed." if cursor.rowcount else "No such product."


def offer_discount(context_variables, order: int):
    """The first step of any refund."""
    _move(context_variables, order, "paid", "offered")
    # `final` ends the run, so the customer answers before anything else can happen.
    return Result(f"Would you keep it for {DISCOUNT_PERCENT}% back, or do you want the refund?", final=True)


def accept_discount(context_variables, order: int):
    """The customer keeps the order."""
    return f"Paid back {_move(context_variables, order, 'offered', 'discounted') * DISCOUNT_PERCENT // 100} cents."


def refund(context_variables, order: int):
    """The customer has turned the discount down."""
    return f"Refunded {_move(context_variables, order, 'offered', 'refunded')} cents."


def transfer_to_sales():
    """For buying."""
    return sales


def transfer_to_refunds():
    """For returns and refunds."""
    return refunds


def transfer_to_triage():
    """For anything else."""
    return triage


triage = Agent(
    "Triage",
    instructions="Find out what is wanted, and transfer.",
    functions=[transfer_to_sales, transfer_to_refunds],
)
sales = Agent(
    "Sales",
    instructions="Help to choose, then order.",
    functions=[list_products, place_order, transfer_to_triage],
)
refunds = Agent(
    "Refunds",
    instructions="Ask for the order's number.",
    functions=[offer_discount, accept_discount, refund, transfer_to_triage],
)

if __name__ == "__main__":
    run_demo_loop(triage, {"db": open_shop(), "customer": "ada"})
