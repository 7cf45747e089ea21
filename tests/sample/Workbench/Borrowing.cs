namespace Sample.Workbench;

using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

/// <summary>Code that fails when the build is incomplete, and code that fails by itself.</summary>
public static class Borrowing
{
    [DllImport("samplenative", EntryPoint = "SystemNative_GetPid")]
    private static extern int ProcessId();

    public static int EditionNumber => Edition.Number;

    public static string Runtime() => $"{Environment.Version.Major} {AppContext.GetData("Sample.Setting")}";

    public static string Use(string what) => what switch
    {
        "library" => Borrow(),
        "library in an initializer" => Eager.Word,
        "native library" => $"{ProcessId() == Environment.ProcessId}",
        "library's initializer" => BorrowUnsupported(),
        "own initializer" => Confused.Word,
        "own data file" => File.ReadAllText("no-such.yaml"),
        "own reflection" => $"{Activator.CreateInstance(typeof(Point))}",
        "optional assembly" => $"{Type.GetType("Plug.In, Optional", throwOnError: true)}",
        _ => what,
    };

    public static async Task<string> Caught(string what)
    {
        try { return await Task.Run(() => Use(what)); }
        catch (Exception) { return "Something went wrong."; }
    }

    public static string LateOnce(string marker)
    {
        if (File.Exists(marker)) return "in time";
        File.WriteAllText(marker, "");
        return Faults.Echo("hang");
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static string Borrow() => Outside.Library.Word();

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static string BorrowUnsupported() => Outside.Unsupported.Word();

    private static class Eager { public static readonly string Word = Borrow(); }

    private static class Confused
    {
        public static readonly string Word = Read();

        private static string Read() => throw new FormatException("bad table", new ArgumentException("bad row"));
    }
}

public class Heir : Outside.Library
{
    public static string Name => "heir";
}
