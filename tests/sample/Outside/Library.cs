namespace Outside;

// Stands for a third party's package: its assembly is none of the subject's own.
public class Library
{
    public static string Word() => "borrowed";
}

public static class Unsupported
{
    static Unsupported() => throw new PlatformNotSupportedException("not on this machine");

    public static string Word() => "";
}
