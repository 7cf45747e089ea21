// The few members of NUnit that a draft's test uses, and a runner, so that the tests need no package.
#nullable disable
using System;
using System.Collections;
using System.Linq;
using System.Reflection;
using System.Threading.Tasks;

namespace NUnit.Framework;

public class TestFixtureAttribute : Attribute;
public class TestAttribute() : TestCaseAttribute() { public string Description { get; set; } }
public class AssertionException : Exception;

[AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
public class TestCaseAttribute(params object[] arguments) : Attribute
{
    public object[] Arguments => arguments ?? [null];
}

public static class Is
{
    public static Predicate<object> True => EqualTo(true);
    public static Predicate<object> False => EqualTo(false);
    public static Predicate<object> Null => EqualTo(null);
    public static Predicate<object> Empty => EqualTo(Array.Empty<object>());
    public static Predicate<object> EqualTo(object wanted) => value => Same(value, wanted);

    public static Predicate<object> EquivalentTo(IEnumerable wanted) =>
        value => Same(((IEnumerable)value).Cast<object>().Order(), wanted.Cast<object>().Order());

    // As in NUnit, an F# list compares itself, and a number's type does not matter.
    private static bool Same(object a, object b) => (a, b) switch
    {
        (IEnumerable left and not string and (Array or not IStructuralEquatable), IEnumerable right) =>
            left.Cast<object>().Count() == right.Cast<object>().Count()
            && left.Cast<object>().Zip(right.Cast<object>(), Same).All(same => same),
        (int or long or float or double, int or long or float or double) => Convert.ToDouble(a) == Convert.ToDouble(b),
        _ => Equals(a, b),
    };
}

public static class Does
{
    public static Predicate<object> Contain(string item) => value => ((IEnumerable)value).Cast<object>().Contains(item);
}

public enum Throws { Nothing }

public static class Assert
{
    public static void That(bool holds, string message = null)
    {
        if (!holds) throw new AssertionException();
    }

    public static void That(object value, Predicate<object> holds, string message = null) => That(holds(value));

    public static void That<T>(Func<T> work, Throws _)
    {
        try { (work() as Task)?.Wait(); } catch (Exception) { That(false); }
    }
}

public static class Runner
{
    // A line for each fixture: its name, and then `passed` or the exception for each row.
    public static void Main()
    {
        foreach (var fixture in typeof(Runner).Assembly.GetTypes().Where(t => t.IsDefined(typeof(TestFixtureAttribute), false)))
        {
            var outcomes = fixture.GetMethods().SelectMany(
                test => test.GetCustomAttributes<TestCaseAttribute>(), (test, row) => Outcome(fixture, test, row));
            Console.WriteLine($"{fixture.Name} {string.Join(" ", outcomes)}");
        }
    }

    private static string Outcome(Type fixture, MethodInfo test, TestCaseAttribute row)
    {
        try
        {
            (test.Invoke(Activator.CreateInstance(fixture), row.Arguments) as Task)?.Wait();
            return "passed";
        }
        catch (Exception error)
        {
            return error.GetBaseException().GetType().Name;
        }
    }
}
