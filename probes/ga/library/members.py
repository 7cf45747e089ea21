"""The public static members of a GA type, for probes that check every constant."""

from harness import Ga


def constants(ga: Ga, type_name: str) -> list[str]:
    """`Type.Member` for each static property or field that holds a value of the type itself."""
    kind = ga.types.one(type_name)
    names = [p.Name for p in kind.GetProperties() if p.GetMethod.IsStatic and p.PropertyType == kind]
    names += [f.Name for f in kind.GetFields() if f.IsStatic and f.FieldType == kind]
    return [f"{type_name}.{name}" for name in names]


def factories(ga: Ga, type_name: str, parameter_type: str) -> list[str]:
    """`Type.Member` for each static method with one parameter, of that type."""
    return [
        f"{type_name}.{method.Name}"
        for method in ga.types.one(type_name).GetMethods()
        if method.IsStatic and [p.ParameterType.Name for p in method.GetParameters()] == [parameter_type]
    ]
