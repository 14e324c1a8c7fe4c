package io.rewardstock.domain.project;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.Currency;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

public final class Currencies {
    private Currencies() {}

    /** Whether it is the ISO 4217 code of money, and not of gold or the like. */
    public static boolean known(String code) {
        return allDigits().containsKey(code);
    }

    public static Map<String, Integer> allDigits() {
        return Currency.getAvailableCurrencies().stream()
                .filter(currency -> currency.getDefaultFractionDigits() >= 0)
                .collect(toMap(Currency::getCurrencyCode, Currency::getDefaultFractionDigits, (one, same) -> one));
    }

    /** Those that some country has today. */
    public static Set<String> inUse() {
        return Stream.of(Locale.getISOCountries())
                .flatMap(country -> Stream.ofNullable(Currency.getInstance(new Locale("", country))))
                .map(Currency::getCurrencyCode)
                .collect(toSet());
    }

    /** How many places of an amount stand after the decimal point. */
    public static int digits(String code) {
        return Currency.getInstance(code).getDefaultFractionDigits();
    }
}
