// A name that is both a variable and its type reaches both kinds of extension member.
using static System.Console;

Col Col = new();
WriteLine(Col.S() + Col.I());
class Col
{
}

static class E
{
    extension(Col c)
    {
        public static int S() => 1;
        public int I() => 2;
    }
}
