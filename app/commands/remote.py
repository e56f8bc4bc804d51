"""`status`, `pause` and `resume`, which speak to the running guard."""

import json

import click

from facespace.app.service.control import NotRunningError, ask
from facespace.core.home import Home


def show_status(*, as_json: bool) -> bool:
    try:
        reply = ask(Home.find().run_folder, "status")
    except NotRunningError as error:
        reply = {"state": "not_running", "reason": "no guard is running", "sentence": str(error)}
    sentence = reply.pop("sentence")
    click.echo(json.dumps(reply) if as_json else sentence)
    return bool(reply["state"] != "not_running")


def order(command: str, **arguments: object) -> None:
    click.echo(ask(Home.find().run_folder, command, **arguments)["sentence"])
