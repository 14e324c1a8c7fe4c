package io.rewardstock.api.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Programs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awaitility.core.ConditionTimeoutException;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.springframework.core.io.ClassPathResource;

/** One real Chromium window. It leaves a picture of each state in target/screenshots. */
final class Browser implements AutoCloseable {
    private final ChromeDriver driver;

    Browser(String language, int width, int height) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Programs.require("chromium", "apt install chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--accept-lang=" + language);
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(
                                new File(Programs.require("chromedriver", "apt install chromium-driver")))
                        .build(),
                options);
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", width < 600));
        driver.executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", "Asia/Seoul"));
    }

    /** As someone who has not been here before. */
    void open(String url) {
        driver.get("about:blank");
        driver.executeCdpCommand(
                "Storage.clearDataForOrigin",
                Map.of("origin", url.replaceFirst("(//[^/]+).*", "$1"), "storageTypes", "all"));
        driver.get(url);
    }

    ChromeDriver driver() {
        return driver;
    }

    void click(String selector) {
        click(By.cssSelector(selector));
    }

    /** In the dialog, if one is open. */
    void press(String text) {
        click(By.xpath(
                "(//dialog | //body[not(dialog)])//*[self::button or self::a][not(@aria-disabled='true')][contains(., '"
                        + text + "')][not(ancestor::*[@class='dock'])]"));
    }

    void doubleClick(String selector) {
        eventually(() -> new Actions(driver)
                .moveToElement(driver.findElement(By.cssSelector(selector)))
                .click()
                .pause(120)
                .click()
                .perform());
    }

    void choose(String selector, String text) {
        eventually(() -> driver.findElement(By.cssSelector(selector))
                .findElement(By.xpath("option[contains(., '" + text + "')]"))
                .click());
    }

    /** A date's field takes keys in the order of the browser's locale. */
    void setTime(String selector, String localTime) {
        eventually(() -> run(
                "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))",
                driver.findElement(By.cssSelector(selector)),
                localTime));
    }

    void upload(Path file) {
        eventually(() -> driver.findElement(By.cssSelector("[type=file]")).sendKeys(file.toString()));
    }

    /** What the link leads to. */
    String download(String link) {
        return (String) driver.executeAsyncScript(
                "fetch(document.querySelector(arguments[0]).href).then(answer => answer.text()).then(arguments[1])",
                link);
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** The next so many writes reach the service, and their answers never come back. A dry run is no write. */
    void loseAnswers(int count) {
        run("""
                const real = fetch;
                let left = arguments[0];
                window.fetch = (path, options) => real(path, options).then(answer =>
                    (options?.method ?? 'GET') !== 'GET' && !path.includes('dryRun') && left-- > 0 ? Promise.reject(new TypeError()) : answer)""", count);
    }

    /** A slow line: writes do not leave the page until {@link #releaseWrites}. */
    void holdWrites() {
        run("""
        const real = fetch;
        const released = new Promise(resolve => window.releaseWrites = resolve);
        window.fetch = (path, options) => ((options?.method ?? 'GET') === 'GET' ? Promise.resolve() : released).then(() => real(path, options))""");
    }

    void releaseWrites() {
        run("releaseWrites()");
    }

    /** As a phone does to a tab that is out of sight. */
    void suspendedDuring(Runnable meanwhile) {
        driver.executeCdpCommand("Page.setWebLifecycleState", Map.of("state", "frozen"));
        meanwhile.run();
        driver.executeCdpCommand("Page.setWebLifecycleState", Map.of("state", "active"));
        // Chromium leaves a thawed tab hidden until it is switched to.
        String tab = driver.getWindowHandle();
        driver.switchTo().newWindow(WindowType.TAB).close();
        driver.switchTo().window(tab);
    }

    void seesNo(String selector) {
        eventually(() -> assertThat(driver.findElements(By.cssSelector(selector)))
                .extracting(WebElement::getText)
                .isEmpty());
    }

    void seesValue(String selector, String value) {
        eventually(() -> assertThat(driver.findElement(By.cssSelector(selector)).getDomProperty("value"))
                .isEqualTo(value));
    }

    void seesFocusOn(String selector) {
        eventually(() -> assertThat(run(
                        "return document.activeElement.matches(arguments[0]) || document.activeElement.outerHTML.slice(0, 200)",
                        selector))
                .isEqualTo(true));
    }

    void type(String selector, String text) {
        eventually(() -> {
            WebElement field = driver.findElement(By.cssSelector(selector));
            field.sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.DELETE, text);
        });
    }

    void key(CharSequence... keys) {
        Stream.of(keys).forEach(key -> driver.switchTo().activeElement().sendKeys(key));
    }

    void sees(String selector, String text) {
        eventually(() -> assertThat(driver.findElements(By.cssSelector(selector)))
                .extracting(WebElement::getText)
                .anyMatch(shown -> shown.contains(text)));
    }

    String text(String selector) {
        return driver.findElement(By.cssSelector(selector)).getText();
    }

    void seesSeat(String label, String look) {
        eventually(
                () -> assertThat(driver.findElement(By.cssSelector(seat(label))).getDomAttribute("class"))
                        .isEqualTo("seat " + look));
    }

    /** Also checks what must hold of every state: no script error, no breach of the policy, no sideways scrolling, no small target, and nothing serious from axe-core. */
    void picture(String name) throws IOException {
        Files.write(
                Files.createDirectories(Path.of("target/screenshots")).resolve(name + ".png"),
                driver.getScreenshotAs(OutputType.BYTES));
        assertThat(driver.manage().logs().get("browser").getAll())
                .allMatch(entry -> entry.getMessage().contains("Failed to load resource"));
        assertThat(driver.executeScript(
                        "return document.documentElement.scrollWidth <= document.documentElement.clientWidth"))
                .as(name + " fits its window")
                .isEqualTo(true);
        assertThat((List<?>) run("""
                return [...document.querySelectorAll('a, button, select, textarea, input:not([type=checkbox]), label.check')]
                    .filter(each => each.offsetWidth > 0 && Math.min(each.offsetWidth, each.offsetHeight) < 44).map(each => each.outerHTML)""")).as(name + " has no target under 44 px").isEmpty();
        run("if (!window.axe) {" + new ClassPathResource("axe.min.js").getContentAsString(UTF_8) + "}");
        assertThat((List<?>) driver.executeAsyncScript("""
                axe.run({preload: false, resultTypes: ['violations']}).then(({violations}) => arguments[0](violations
                    .filter(({impact}) => impact === 'serious' || impact === 'critical').map(({id, nodes}) => id + ': ' + nodes[0].html)))"""))
                .as(name + " by axe-core")
                .isEmpty();
    }

    static String seat(String label) {
        return ".seat[data-seat='" + label + "']";
    }

    private void click(By target) {
        eventually(() -> {
            WebElement element = driver.findElement(target);
            driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", element);
            element.click();
        });
    }

    private void eventually(ThrowingRunnable check) {
        try {
            await().pollDelay(Duration.ZERO)
                    .atMost(Duration.ofSeconds(15))
                    .pollInterval(Duration.ofMillis(50))
                    .ignoreExceptionsInstanceOf(WebDriverException.class)
                    .untilAsserted(check);
        } catch (ConditionTimeoutException never) {
            throw new AssertionError(
                    never.getMessage() + "\nThe page says: " + run("return document.body.innerText") + "\n"
                            + driver.manage().logs().get("browser").getAll(),
                    never);
        }
    }

    @Override
    public void close() {
        driver.quit();
    }
}
