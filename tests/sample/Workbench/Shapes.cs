namespace Sample.Workbench;

using System.ComponentModel;
using Microsoft.Extensions.Logging;

public enum Colour { Red, Green }

public record Point(int X, Colour Colour, Point? Next);

public interface IGreeter
{
    string Greet(string name);
    string GreetAll() => Greet("all");
}

public interface IUnprovided;

public class Greeter(ILogger<Greeter> logger) : IGreeter
{
    public string Greet(string name)
    {
        logger.LogInformation("greeting");
        return $"hello {name}";
    }
}

public class Reception(IGreeter greeter, IUnprovided? optional = null)
{
    public async Task<string> WelcomeAsync(string name, CancellationToken token = default)
    {
        await Task.Delay(1, token);
        return optional is null ? greeter.Greet(name) : "";
    }
}

public class Stranded(IUnprovided needed)
{
    public string Name => $"{needed}";
}

public static class Shapes
{
    internal static string Hidden() => "internal";
    public static Point Chain() => new(1, Colour.Red, new(2, Colour.Green, null));
    public static string Pick(int number) => "number";
    public static string Pick(string text, int times = 2) => $"text {times}";
    public static string Pick(IReadOnlyList<int> numbers) => $"{numbers.Count} numbers";
    public static string Paint(Colour colour) => $"{colour}";
    public static bool TryHalve(int number, out int half) => (half = number / 2) * 2 == number;
    public static ValueTask<(string, double)> PairAsync() => new(("pi", 3.5));
    public static Dictionary<string, int[]> Table(IDictionary<string, int> rows) =>
        rows.ToDictionary(row => row.Key, row => new[] { row.Value });

    public static async IAsyncEnumerable<int> CountAsync()
    {
        await Task.Yield();
        yield return 1;
        yield return 2;
    }

    [Description("Formats in the current culture.")]
    public static string Format() => $"{1234.5:F2} {"i".ToUpper()}";

    public static string? Variable(string name) => Environment.GetEnvironmentVariable(name);
    public static string Greeting() => File.ReadAllText(Path.Combine(AppContext.BaseDirectory, "greeting.yaml")).Trim();

    public static void Scribble()
    {
        File.WriteAllText("scribble.txt", "here");
        File.WriteAllText(Path.Combine(AppContext.BaseDirectory, "scribble.txt"), "there");
    }
}

public static class Left { public class Twin { public static string Side => "left"; } }

public static class Right { public class Twin { public static string Side => "right"; } }
