namespace Sample;

public static class Edition
{
    public static int Number => 1;
}
