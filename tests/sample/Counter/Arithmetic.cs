namespace Sample.Counting;

public class Arithmetic
{
    public int Twice(int number) => number + number;

    // Wrong on purpose for negative numbers.
    public int Square(int number) => number * Math.Abs(number);

    public string[] Examples => ["1", "2"];
}
