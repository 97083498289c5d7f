namespace System.Globalization;

public class GregorianCalendar : Calendar { }
