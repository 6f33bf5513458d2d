import os
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import psycopg
import pytest

from adapters.postgres.connections import open_pool
from adapters.postgres.embedded import Server, embedded_postgres
from adapters.postgres.health import ConnectionCheck, DatabaseHealth
from adapters.postgres.schema import migrate
from agent.errors import ServiceError, SettingError

ROOT = Path(__file__).parents[3]
HOLD = """
import pathlib, sys
from adapters.postgres.embedded import embedded_postgres
with embedded_postgres(pathlib.Path(sys.argv[1]), durable=False) as url:
    print(url, flush=True)
    sys.stdin.read()
"""

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("private") / """Léa's "home" $HOME, and""" / ("long " * 30)


def command(home):
    """Another command on the same home, which stays until its input closes."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, "-c", HOLD, home], cwd=ROOT, **pipes)


def ask(url, query):
    with psycopg.connect(url) as connection:
        return connection.execute(query).fetchone()[0]


def is_running(url):
    try:
        return ask(url, "SELECT true")
    except psycopg.OperationalError:
        return False


def test_commands_started_at_once_share_a_server_and_the_last_one_out_stops_it(home):
    commands = [command(home) for _ in range(3)]
    (url,) = {each.stdout.readline().strip() for each in commands}
    for each in commands:
        assert is_running(url)
        each.communicate()
    assert not is_running(url)


def test_it_opens_no_port_and_loosens_no_permission(home):
    with embedded_postgres(home, durable=False) as url:
        assert ask(url, "SHOW listen_addresses") == ""
        socket_folder = Path(ask(url, "SHOW unix_socket_directories").strip('"'))
        for folder in (socket_folder, home, home.parent.parent):
            assert folder.stat().st_mode & 0o077 == 0
    assert not socket_folder.exists()


def test_a_server_orphaned_by_kill_9_is_adopted_and_then_stopped(home):
    with command(home) as killed:
        started = ask(killed.stdout.readline().strip(), "SELECT pg_postmaster_start_time()")
        killed.kill()
    with embedded_postgres(home, durable=False) as url:
        assert ask(url, "SELECT pg_postmaster_start_time()") == started
    assert not is_running(url)


def test_a_killed_server_comes_back_at_the_same_address_with_its_data(home):
    pid_file = home / "postgres/data/postmaster.pid"
    with embedded_postgres(home, durable=False) as url:
        ask(url, "SELECT lo_create(4242)")
        server = psutil.Process(int(pid_file.read_text().split()[0]))
        server.kill()
        server.wait()
        assert Server(home, durable=False).start() == url
        assert ask(url, "SELECT count(*) FROM pg_largeobject_metadata WHERE oid = 4242") == 1


def test_a_process_id_reused_after_a_reboot_is_not_taken_for_the_server(home):
    with embedded_postgres(home, durable=False):
        pid_file = home / "postgres/data/postmaster.pid"
        _, rest = pid_file.read_text().split("\n", 1)
    pid_file.write_text(f"{os.getpid()}\n{rest}")
    with embedded_postgres(home, durable=False) as url:
        assert is_running(url)


def test_a_damaged_data_folder_is_reported_and_kept(tmp_path):
    (tmp_path / "postgres/data").mkdir(parents=True)
    with pytest.raises(ServiceError, match=r"did not start.*server\.log"):
        embedded_postgres(tmp_path).__enter__()
    assert (tmp_path / "postgres/data").exists()
    assert not (tmp_path / "postgres/scratch").is_symlink()


def test_a_home_that_is_a_file_names_the_setting(tmp_path):
    (tmp_path / "home").touch()
    with pytest.raises(SettingError, match=r"^TABLESCOUT_HOME"):
        embedded_postgres(tmp_path / "home").__enter__()


def test_a_copy_of_a_running_home_leaves_the_original_alone(home, tmp_path):
    with embedded_postgres(home, durable=False) as url:
        subprocess.run(["cp", "-a", home, tmp_path / "copy"], check=True)
        with embedded_postgres(tmp_path / "copy", durable=False) as copy:
            assert copy != url and is_running(copy)
        assert is_running(url)


async def test_a_server_that_has_lost_its_socket_is_unhealthy_until_it_is_revived(home):
    with embedded_postgres(home, durable=False) as url:
        await migrate(url)
        async with open_pool(url) as pool:
            assert await DatabaseHealth(pool).answers()
            shutil.rmtree((home / "postgres/scratch").readlink())
            assert await DatabaseHealth(pool).answers()
            assert not await ConnectionCheck(url).passes()
            Server(home, durable=False).revive()
            assert await ConnectionCheck(url).passes()
