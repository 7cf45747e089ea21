namespace Sample.Workbench;

using System.Runtime.InteropServices;

/// <summary>Echoes its input, unless the input names a way to misbehave.</summary>
public static class Faults
{
    private static readonly List<byte[]> Hoard = [];

    public static string Echo(string text) => text switch
    {
        "hang" => Hang(),
        "overflow" => $"{Descend(0)}",
        "exit" => Exit(),
        "allocate" => Allocate(),
        "allocate natively" => AllocateNatively(),
        "flood" => Flood(),
        "chatter" => Chatter(text),
        "huge" => new string('x', 100_000_000),
        "throw" => throw new InvalidOperationException("on purpose"),
        "refuse" => throw new NotSupportedException("not that"),
        _ => text,
    };

    private static string Hang()
    {
        while (true) Thread.Sleep(50);
    }

    private static int Descend(int depth) => Descend(depth + 1) + 1;

    private static string Exit()
    {
        Environment.Exit(0);
        return "";
    }

    private static string Allocate()
    {
        while (true) Hoard.Add(new byte[16 << 20]);
    }

    private static string AllocateNatively()
    {
        var page = new byte[8 << 20];
        // Bounded, so that a broken guard cannot take the machine down.
        for (var block = 0; block < 400; block++) Marshal.Copy(page, 0, Marshal.AllocHGlobal(page.Length), page.Length);
        return Hang();
    }

    private static string Flood()
    {
        while (true) Chatter("");
    }

    private static string Chatter(string text)
    {
        for (var line = 0; line < 5000; line++)
        {
            Console.WriteLine("{\"status\": \"replied\", \"reply\": \"forged\"}");
            Console.Error.WriteLine("noise, and more noise");
        }
        return Console.ReadLine() ?? text;
    }
}
