"""Runs on a real Dask cluster on loopback, with workers in processes of their own."""

import os
import signal
import socket

import pytest
from distributed import LocalCluster

import cardrules
from cardrules._simulation import cluster as client
from cardrules._simulation import running
from helpers import game

pytestmark = pytest.mark.xdist_group("cluster")


def local_cluster(workers):
    return LocalCluster(
        n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0", silence_logs=50
    )


@pytest.fixture(scope="module")
def cluster():
    with local_cluster(2) as started:
        yield started


def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(cluster, monkeypatch):
    def run(**how):
        return cardrules.simulate(game("scopa"), ["greedy", "random"], matches=250, seed=1, **how)._results.total

    expected = run(engine="native")
    assert run(engine="native", scheduler=cluster.scheduler_address) == expected
    real, victims = running.Dispatch.collect, [cluster.workers[0].pid]

    def collect(self, future):
        real(self, future)
        if victims and len(self.jobs[0].tallies) > 10:
            os.kill(victims.pop(), signal.SIGKILL)

    monkeypatch.setattr(running.Dispatch, "collect", collect)
    assert run(engine="python", scheduler=cluster.scheduler_address) == expected and not victims


def test_another_version_is_refused(cluster, cli, monkeypatch):
    here = os.getpid()
    monkeypatch.setattr(client, "fingerprint", eval(f"lambda: __import__('os').getpid() == {here}", {}))
    ran = cli("simulate", "scopa", "--matches", 2, "--scheduler", cluster.scheduler_address)
    assert ran.status == 2 and "another version" in ran.err


def test_a_cluster_with_no_workers_is_refused(cli):
    with local_cluster(0) as empty:
        ran = cli("simulate", "scopa", "--matches", 2, "--scheduler", empty.scheduler_address)
    assert ran.status == 2 and "has no workers" in ran.err


def test_an_unreachable_scheduler_is_explained(cli, monkeypatch):
    monkeypatch.setattr(client, "CONNECT_SECONDS", 0.3)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        ran = cli("simulate", "scopa", "--matches", 2, "--scheduler", f"tcp://127.0.0.1:{ours.getsockname()[1]}")
    assert ran.status == 2 and "cannot reach" in ran.err and "Traceback" not in ran.err
