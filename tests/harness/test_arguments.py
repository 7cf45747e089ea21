"""Signatures, on stand-ins for .NET's reflection."""

from types import SimpleNamespace

import pytest

from harness.dotnet.arguments import Given, MismatchError, Signature, accessor, reflected

TEXT = SimpleNamespace(Name="String", IsByRef=False)
PARAMETERS = [
    SimpleNamespace(Name=name, ParameterType=TEXT, IsOut=name == "result", IsOptional=False)
    for name in ("first", "result", "second")
]
METHOD = SimpleNamespace(MemberType="Method", IsStatic=True, GetParameters=lambda: PARAMETERS)


@pytest.mark.parametrize("given", [Given(["a", "b"]), Given(["a"], {"second": "b"})])
def test_arguments_go_to_the_inputs_by_position_or_by_name(given):
    assert Signature(METHOD).by_name(given) == {"first": "a", "second": "b"}


@pytest.mark.parametrize("given", [Given("abc"), Given("a", {"first": "b"}), Given((), {"result": "a"})])
def test_an_argument_without_a_free_input_does_not_fit(given):
    with pytest.raises(MismatchError):
        Signature(METHOD).by_name(given)


def test_a_property_is_reached_through_its_getter_and_any_other_member_directly():
    field = SimpleNamespace(MemberType="Field")
    readable = SimpleNamespace(MemberType="Property", GetMethod=METHOD)
    members = [Signature(METHOD), readable, field]
    assert list(map(reflected, members)) == [METHOD, readable, field]
    assert list(map(accessor, members)) == [METHOD, METHOD, field]
