"""Our batch in the place of Gymnasium's own, and under its wrappers."""

import pytest

pytest.importorskip("gymnasium")

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers import vector as wrappers

from lastcard import SetupError, new_bot
from lastcard.env import single_env, vector_env

ID = "lastcard.env:lastcard/Junior-v0"


def ours_and_sync(mode=AutoresetMode.NEXT_STEP, **options):
    ours = gymnasium.make_vec(ID, 3, autoreset_mode=mode, **options)
    return ours, gymnasium.make_vec(ID, 3, "sync", {"autoreset_mode": mode}, **options)


def assert_alike(ours, theirs):
    """An `info` counts only for the tables that its mask names."""
    if isinstance(theirs, tuple):
        for pair in zip(ours, theirs, strict=True):
            assert_alike(*pair)
    elif isinstance(theirs, dict):
        for key in {key for key in [*ours, *theirs] if not key.startswith("_")}:
            present = theirs.get(f"_{key}", np.zeros(3, bool))
            assert np.array_equal(ours[f"_{key}"], present), key
            if isinstance(ours[key], dict):
                assert_alike(ours[key], theirs[key])
            elif present.any():
                assert_alike(np.stack(ours[key][present]), np.stack(theirs[key][present]))
    else:
        np.testing.assert_allclose(ours, theirs, atol=1e-5)


def any_legal(info, rng):
    return (info["action_mask"] + rng.random(info["action_mask"].shape)).argmax(axis=1)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("options", [{}, {"max_cycles": 4, "full": True}])
def test_it_gives_what_sync_gives_in_each_way_to_reset(mode, options):
    (ours, sync), rng, ends = ours_and_sync(mode, **options), np.random.default_rng(1), 0
    assert ours.metadata == sync.metadata
    got = ours.reset(seed=3)
    assert_alike(got, sync.reset(seed=3))
    for step in range(50):
        actions = any_legal(got[-1], rng)
        if step % 10 == 9:
            actions[1] = got[-1]["action_mask"][1].argmin()
        got = ours.step(actions)
        assert_alike(got, sync.step(actions))
        assert_alike(ours.call("action_masks"), sync.call("action_masks"))
        ended = got[2] | got[3]
        ends += ended.sum()
        if mode is AutoresetMode.DISABLED and ended.any():
            with pytest.raises(ResetNeeded, match="has ended"):
                ours.step(actions)
            got = ours.reset(options={"reset_mask": ended})
            assert_alike(got[0], sync.reset(options={"reset_mask": ended})[0])
    assert ends > 8


def test_hundreds_of_tables_ask_a_shared_bot_in_the_order_that_sync_does():
    bots = new_bot("random", seed=1), new_bot("random", seed=1)
    ours = vector_env("junior", 300, bots[:1], hand_size=3)
    sync = SyncVectorEnv([lambda: single_env("junior", bots[1:], hand_size=3)] * 300)
    ours.reset(seed=1)
    sync.reset(seed=1)
    for _ in range(6):
        actions = ours.action_masks().argmax(axis=1)
        got = ours.step(actions)
        assert_alike(got[:4], sync.step(actions)[:4])
    assert not got[4]["_illegal"].all()


def test_no_later_step_changes_what_one_returned():
    tables, kept = vector_env("junior", 8), []
    tables.reset(seed=1)
    for _ in range(20):
        masks = tables.action_masks()
        *arrays, info = tables.step(masks.argmax(axis=1))
        kept += [(each, each.copy()) for each in (masks, *arrays, *info.values())]
    assert all(np.array_equal(*pair) for pair in kept)


def test_it_takes_the_seeds_that_sync_takes():
    ours, sync = ours_and_sync(render_mode=None, disable_env_checker=True)
    for seed in (np.int64(4), [None, 7, None], np.array([5, 6, 9]), (1, 2, 3), None):
        plain = seed.tolist() if hasattr(seed, "tolist") else seed
        assert_alike(ours.reset(seed=seed), sync.reset(seed=plain))
    assert vector_env("junior", 2).reset(seed=[None, 1])[0].any(axis=1).all()


def test_max_episode_steps_cuts_where_sync_does():
    ours, sync = ours_and_sync(max_episode_steps=3, hand_size=8)
    ours.reset(seed=1)
    sync.reset(seed=1)
    for step in range(8):
        actions = ours.action_masks().argmax(axis=1)
        got = ours.step(actions)
        assert_alike(got[:4], sync.step(actions)[:4])
        assert got[3].all() == (step in (2, 6))


@pytest.mark.parametrize("mode", ["ansi", "rgb_array"])
def test_it_renders_as_sync_does(mode):
    ours, sync = ours_and_sync(render_mode=mode)
    ours.reset(seed=1)
    sync.reset(seed=1)
    assert ours.render_mode == mode
    assert np.array_equal(ours.render(), sync.render())


def test_attributes_are_each_tables_own():
    tables = vector_env("junior", 2)
    tables.set_attr("render_mode", ["ansi", "rgb_array"])
    assert tables.get_attr("render_mode") == ("ansi", "rgb_array")


@pytest.mark.parametrize(
    "wrap",
    [
        wrappers.NormalizeObservation,
        wrappers.NormalizeReward,
        wrappers.FlattenObservation,
        lambda tables: wrappers.RescaleObservation(tables, -1, 1),
        lambda tables: wrappers.DtypeObservation(tables, np.int16),
        lambda tables: wrappers.ClipReward(tables, 0, 1),
        lambda tables: wrappers.TransformAction(tables, lambda action: action),
    ],
)
def test_a_wrapper_does_to_it_what_it_does_to_sync(wrap):
    (ours, sync), rng = map(wrap, ours_and_sync()), np.random.default_rng(1)
    got = ours.reset(seed=1)
    assert_alike(got, sync.reset(seed=1))
    for _ in range(20):
        actions = any_legal(got[-1], rng)
        got = ours.step(actions)
        assert_alike(got, sync.step(actions))


def test_its_info_becomes_a_list_with_each_episodes_statistics():
    tables = wrappers.DictInfoToList(wrappers.RecordEpisodeStatistics(gymnasium.make_vec(ID, 3)))
    infos, returns = tables.reset(seed=1)[1], set()
    tables.single_action_space.seed(1)
    for _ in range(40):
        space = tables.single_action_space
        infos = tables.step([space.sample(info["action_mask"]) for info in infos])[4]
        returns |= {info["episode"]["r"] for info in infos if "episode" in info}
    assert returns == {1, -1}


def test_a_step_that_an_opponent_cut_short_must_be_followed_by_a_whole_reset():
    def opponent(view):
        if broken:
            raise KeyboardInterrupt
        return view.legal[0]

    tables, broken = vector_env("junior", 2, [opponent]), False
    actions = tables.reset(seed=1)[1]["action_mask"].argmax(axis=1)
    broken = True
    with pytest.raises(KeyboardInterrupt):
        tables.step(actions)
    broken = False
    with pytest.raises(ResetNeeded, match="cut short"):
        tables.step(actions)
    with pytest.raises(ResetNeeded, match="cut short"):
        tables.reset(options={"reset_mask": np.array([True, False])})
    tables.reset(seed=1)
    assert not tables.step(actions)[4]["illegal"].any()


def test_a_bad_reset_changes_no_table():
    tables = vector_env("junior", 2)
    with pytest.raises(ResetNeeded, match="the first reset"):
        tables.reset(options={"reset_mask": np.array([True, False])})
    tables.reset(seed=1)
    views = tables.views()
    for arguments, message in [
        ({"options": {"reset_mask": [1, 0]}}, "reset_mask must be 2 booleans"),
        ({"seed": [3, -1]}, "a seed must be 0 or more"),
    ]:
        with pytest.raises(SetupError, match=message):
            tables.reset(**arguments)
    with pytest.raises(SetupError, match="the tables reset together"):
        tables.call("reset", seed=2)
    assert tables.views() == views
    with pytest.raises(SetupError, match="autoreset_mode must be 'NextStep' or"):
        vector_env("junior", autoreset_mode="never")
