namespace Sample.Counting;

public static class Teller
{
    // One short, on purpose, from 7 on.
    public static string Tell(int number) =>
        $"The first multiples are {string.Join(", ", Enumerable.Range(1, number < 7 ? 3 : 2).Select(n => n * number).Reverse())}.";
}
