"""Customer service for a small shop, on SQLite.

DEEPSEEK_API_KEY=... python examples/shop/shop.py --customer ada
"""

import argparse
import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from assistant import Assistant, Refusal, Turn, tool
from assistant.errors import UserError

INSTRUCTIONS = "You are the customer service of a small shop. Be brief and friendly."
SCHEMA = """
CREATE TABLE IF NOT EXISTS products (name TEXT PRIMARY KEY COLLATE NOCASE, cents INTEGER, seller TEXT);
CREATE TABLE IF NOT EXISTS orders (id TEXT PRIMARY KEY, customer TEXT, product TEXT, status TEXT);
CREATE TABLE IF NOT EXISTS refunds (order_id TEXT PRIMARY KEY REFERENCES orders);
INSERT OR IGNORE INTO orders VALUES
    ('1001', 'ada', 'teapot', 'shipped'), ('1002', 'ada', 'kettle', 'delivered'), ('1003', 'bo', 'mug', 'packed');
"""


@dataclass(frozen=True)
class Customer:
    """Who has logged in. The model never sees this, and so cannot ask on behalf of somebody else."""

    name: str
    database: Path


@contextmanager
def transaction(database: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(database)) as db, db:
        yield db


def own_order(db: sqlite3.Connection, customer: Customer, order_id: str) -> tuple[str, str]:
    query = "SELECT product, status FROM orders WHERE id = ? AND customer = ?"
    if order := db.execute(query, (order_id, customer.name)).fetchone():
        return order
    raise Refusal(f"You have no order {order_id}.")


@tool(read_only=True, sentences=["where is [my] order {order_id}"])
def order_status(turn: Turn, order_id: str) -> str:
    """Where one of the customer's orders is now."""
    with transaction(turn.caller.database) as db:
        product, status = own_order(db, turn.caller, order_id)
    return f"Order {order_id}, the {product}, is {status}."


@tool(confirm=True, sentences=["refund [my] order {order_id}"])
def request_refund(turn: Turn, order_id: str) -> str:
    """Ask for the money back for one of the customer's orders."""
    with transaction(turn.caller.database) as db:
        own_order(db, turn.caller, order_id)
        if not db.execute("INSERT OR IGNORE INTO refunds VALUES (?)", (order_id,)).rowcount:
            raise Refusal(f"A refund for order {order_id} was requested before.")
    return f"A refund for order {order_id} has been requested."


@tool(confirm=True, sentences=["sell [a|an|my] {name} for {price}"])
def list_product(turn: Turn, name: str, price: Annotated[float, Field(ge=0.01, le=100_000)]) -> str:
    """Offer a new product for sale."""
    with transaction(turn.caller.database) as db:
        row = (name, round(price * 100), turn.caller.name)
        if not db.execute("INSERT OR IGNORE INTO products VALUES (?, ?, ?)", row).rowcount:
            raise Refusal(f"There is already a product called {name}.")
    return f"{name} is now for sale at {price:.2f}."


async def serve(customer: Customer, llm: dict[str, str]) -> None:
    with transaction(customer.database) as db:
        db.executescript(SCHEMA)
    async with Assistant([order_status, request_refund, list_product], instructions=INSTRUCTIONS, **llm) as shop:
        print(f'Hello, {customer.name}. Try "where is order 1001", "refund order 1002" or "sell a vase for 12.50".')
        while True:
            print((await shop.ask(input("> "), caller=customer, conversation=customer.name)).text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--customer", default="ada")
    parser.add_argument("--database", type=Path, default=Path("shop.db"))
    for option in ("--provider", "--base-url", "--model"):
        parser.add_argument(option)
    options = vars(parser.parse_args())
    customer = Customer(options.pop("customer"), options.pop("database"))
    llm = {key: value for key, value in options.items() if value} or {"provider": "deepseek"}
    try:
        with suppress(EOFError, KeyboardInterrupt):
            asyncio.run(serve(customer, llm))
    except UserError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
