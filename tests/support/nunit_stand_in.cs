// The few members of NUnit that a draft's test uses, and a runner, so that the tests need no package.
#nullable disable
using System;
using System.Collections;
using System.Linq;
using System.Threading.Tasks;

namespace NUnit.Framework;

public class TestFixtureAttribute : Attribute;
public class TestAttribute : Attribute;
public class SetCultureAttribute(string name) : Attribute { public string Name => name; }
public class AssertionException : Exception;

public static class Is
{
    public static Predicate<object> EqualTo(object wanted) => value => Same(value, wanted);

    public static Predicate<object> EquivalentTo(IEnumerable wanted) =>
        value => Same(((IEnumerable)value).Cast<object>().Order(), wanted.Cast<object>().Order());

    public static class Not
    {
        public static Predicate<object> EqualTo(object unwanted) => value => !Same(value, unwanted);
    }

    // As in NUnit, an F# list compares itself.
    private static bool Same(object a, object b) =>
        (a, b) is (IEnumerable left and not string and (Array or not IStructuralEquatable), IEnumerable right)
        ? left.Cast<object>().Count() == right.Cast<object>().Count()
            && left.Cast<object>().Zip(right.Cast<object>(), Same).All(same => same)
        : Equals(a, b);
}

public static class Does
{
    public static Predicate<object> Contain(string part) => value => ((string)value).Contains(part);
}

public enum Throws { Nothing }

public static class Assert
{
    public static void That(object value, Predicate<object> holds)
    {
        if (!holds(value)) throw new AssertionException();
    }

    public static void That(Action work, Throws _)
    {
        try { work(); } catch (Exception) { throw new AssertionException(); }
    }
}

public static class Runner
{
    public static async Task Main()
    {
        foreach (var fixture in typeof(Runner).Assembly.GetTypes().Where(t => t.IsDefined(typeof(TestFixtureAttribute), false)))
        {
            var outcome = "passed";
            try
            {
                var test = fixture.GetMethods().Single(method => method.IsDefined(typeof(TestAttribute), false));
                if (test.Invoke(Activator.CreateInstance(fixture), null) is Task task) await task;
            }
            catch (Exception error)
            {
                outcome = error.GetBaseException().GetType().Name;
            }
            Console.WriteLine($"{fixture.Name} {outcome}");
        }
    }
}
