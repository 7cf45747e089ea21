LEFT_OUT = {"only lists inputs": ["Arithmetic.get_Examples"]}


def entry_points(ga):
    arithmetic = ga.types.one("Arithmetic")
    methods = (method for method in arithmetic.GetMethods() if method.DeclaringType == arithmetic)
    return {f"Arithmetic.{method.Name}": "method" for method in methods}
