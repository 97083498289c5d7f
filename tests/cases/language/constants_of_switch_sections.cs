// A label may name a constant that an earlier section declares.
using static System.Console;

foreach (int n in new[]
{
    1,
    2,
    3
}

)
    switch (n)
    {
        case 1:
            const int two = 2, three = two + 1;
            WriteLine(two);
            break;
        case two:
            WriteLine("two");
            goto case three;
        case three:
            WriteLine("three");
            break;
    }
