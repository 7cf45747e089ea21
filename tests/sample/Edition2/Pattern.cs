namespace Sample;

using System.Text.RegularExpressions;

// The symbols list a generated source, which is in no folder and must not count as deleted.
internal static partial class Pattern
{
    [GeneratedRegex("a+")]
    public static partial Regex Letters();
}
