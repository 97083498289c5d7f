// With very many using directives, a name is sought only where the source declares it.
using N0; using N1; using N2; using N3; using N4; using N5; using N6; using N7; using N8; using N9; using N10;
using N11; using N12; using N13; using N14; using N15; using N16; using N17; using N18; using N19; using N20;
using N21; using N22; using N23; using N24; using N25; using N26; using N27; using N28; using N29; using N30;
using N31; using N32; using N33; using N34; using N35; using N36; using N37; using N38; using N39;
using static N0.C0; using static N1.C1; using static N2.C2; using static N3.C3; using static N4.C4; using static N5.C5;
using static N6.C6; using static N7.C7; using static N8.C8; using static N9.C9; using static N10.C10;
using static N11.C11; using static N12.C12; using static N13.C13; using static N14.C14; using static N15.C15;
using static N16.C16; using static N17.C17; using static N18.C18; using static N19.C19; using static N20.C20;
using static N21.C21; using static N22.C22; using static N23.C23; using static N24.C24; using static N25.C25;
using static N26.C26; using static N27.C27; using static N28.C28; using static N29.C29; using static N30.C30;
using static N31.C31; using static N32.C32; using static N33.C33; using static N34.C34; using static N35.C35;
using static N36.C36; using static N37.C37; using static N38.C38; using static N39.C39;
using System.Text;
using static System.Math;
using Last = N39.C39;

Console.WriteLine($"{C3.F3()} {F17()} {Last.F39()} {new Inner21().GetType().Name} {2.Times5()} {Max(1, 2)}");
Console.WriteLine(new StringBuilder().Append(new[] { 1, 2 }.Sum()));

namespace N0 { static class C0 { public static int F0() => 0; public static int Times0(this int x) => x * 0; public class Inner0; } }
namespace N1 { static class C1 { public static int F1() => 1; public static int Times1(this int x) => x * 1; public class Inner1; } }
namespace N2 { static class C2 { public static int F2() => 2; public static int Times2(this int x) => x * 2; public class Inner2; } }
namespace N3 { static class C3 { public static int F3() => 3; public static int Times3(this int x) => x * 3; public class Inner3; } }
namespace N4 { static class C4 { public static int F4() => 4; public static int Times4(this int x) => x * 4; public class Inner4; } }
namespace N5 { static class C5 { public static int F5() => 5; public static int Times5(this int x) => x * 5; public class Inner5; } }
namespace N6 { static class C6 { public static int F6() => 6; public static int Times6(this int x) => x * 6; public class Inner6; } }
namespace N7 { static class C7 { public static int F7() => 7; public static int Times7(this int x) => x * 7; public class Inner7; } }
namespace N8 { static class C8 { public static int F8() => 8; public static int Times8(this int x) => x * 8; public class Inner8; } }
namespace N9 { static class C9 { public static int F9() => 9; public static int Times9(this int x) => x * 9; public class Inner9; } }
namespace N10 { static class C10 { public static int F10() => 10; public static int Times10(this int x) => x * 10; public class Inner10; } }
namespace N11 { static class C11 { public static int F11() => 11; public static int Times11(this int x) => x * 11; public class Inner11; } }
namespace N12 { static class C12 { public static int F12() => 12; public static int Times12(this int x) => x * 12; public class Inner12; } }
namespace N13 { static class C13 { public static int F13() => 13; public static int Times13(this int x) => x * 13; public class Inner13; } }
namespace N14 { static class C14 { public static int F14() => 14; public static int Times14(this int x) => x * 14; public class Inner14; } }
namespace N15 { static class C15 { public static int F15() => 15; public static int Times15(this int x) => x * 15; public class Inner15; } }
namespace N16 { static class C16 { public static int F16() => 16; public static int Times16(this int x) => x * 16; public class Inner16; } }
namespace N17 { static class C17 { public static int F17() => 17; public static int Times17(this int x) => x * 17; public class Inner17; } }
namespace N18 { static class C18 { public static int F18() => 18; public static int Times18(this int x) => x * 18; public class Inner18; } }
namespace N19 { static class C19 { public static int F19() => 19; public static int Times19(this int x) => x * 19; public class Inner19; } }
namespace N20 { static class C20 { public static int F20() => 20; public static int Times20(this int x) => x * 20; public class Inner20; } }
namespace N21 { static class C21 { public static int F21() => 21; public static int Times21(this int x) => x * 21; public class Inner21; } }
namespace N22 { static class C22 { public static int F22() => 22; public static int Times22(this int x) => x * 22; public class Inner22; } }
namespace N23 { static class C23 { public static int F23() => 23; public static int Times23(this int x) => x * 23; public class Inner23; } }
namespace N24 { static class C24 { public static int F24() => 24; public static int Times24(this int x) => x * 24; public class Inner24; } }
namespace N25 { static class C25 { public static int F25() => 25; public static int Times25(this int x) => x * 25; public class Inner25; } }
namespace N26 { static class C26 { public static int F26() => 26; public static int Times26(this int x) => x * 26; public class Inner26; } }
namespace N27 { static class C27 { public static int F27() => 27; public static int Times27(this int x) => x * 27; public class Inner27; } }
namespace N28 { static class C28 { public static int F28() => 28; public static int Times28(this int x) => x * 28; public class Inner28; } }
namespace N29 { static class C29 { public static int F29() => 29; public static int Times29(this int x) => x * 29; public class Inner29; } }
namespace N30 { static class C30 { public static int F30() => 30; public static int Times30(this int x) => x * 30; public class Inner30; } }
namespace N31 { static class C31 { public static int F31() => 31; public static int Times31(this int x) => x * 31; public class Inner31; } }
namespace N32 { static class C32 { public static int F32() => 32; public static int Times32(this int x) => x * 32; public class Inner32; } }
namespace N33 { static class C33 { public static int F33() => 33; public static int Times33(this int x) => x * 33; public class Inner33; } }
namespace N34 { static class C34 { public static int F34() => 34; public static int Times34(this int x) => x * 34; public class Inner34; } }
namespace N35 { static class C35 { public static int F35() => 35; public static int Times35(this int x) => x * 35; public class Inner35; } }
namespace N36 { static class C36 { public static int F36() => 36; public static int Times36(this int x) => x * 36; public class Inner36; } }
namespace N37 { static class C37 { public static int F37() => 37; public static int Times37(this int x) => x * 37; public class Inner37; } }
namespace N38 { static class C38 { public static int F38() => 38; public static int Times38(this int x) => x * 38; public class Inner38; } }
namespace N39 { static class C39 { public static int F39() => 39; public static int Times39(this int x) => x * 39; public class Inner39; } }
