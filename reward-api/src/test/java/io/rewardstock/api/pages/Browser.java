package io.rewardstock.api.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Programs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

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

    void open(String url) {
        driver.get("about:blank");
        driver.get(url);
    }

    ChromeDriver driver() {
        return driver;
    }

    void click(String selector) {
        click(By.cssSelector(selector));
    }

    void press(String text) {
        click(By.xpath("//*[self::button or self::a][not(@disabled)][contains(., '" + text
                + "')][not(ancestor::*[@class='dock'])]"));
    }

    void pressAndAgree(String text) {
        press(text);
        driver.switchTo().alert().accept();
    }

    void type(String selector, String text) {
        eventually(() -> {
            WebElement field = driver.findElement(By.cssSelector(selector));
            field.clear();
            field.sendKeys(text);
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

    void seesSeat(String label, String look) {
        eventually(
                () -> assertThat(driver.findElement(By.cssSelector(seat(label))).getDomAttribute("class"))
                        .isEqualTo("seat " + look));
    }

    /** Also checks what must hold of every state: no script error, no breach of the policy, no sideways scrolling. */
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
    }

    static String seat(String label) {
        return ".seat[title='" + label + "']";
    }

    private void click(By target) {
        eventually(() -> {
            WebElement element = driver.findElement(target);
            driver.executeScript("arguments[0].scrollIntoView({block: 'nearest', inline: 'center'})", element);
            element.click();
        });
    }

    private void eventually(ThrowingRunnable check) {
        await().pollDelay(Duration.ZERO)
                .atMost(Duration.ofSeconds(20))
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(check);
    }

    @Override
    public void close() {
        driver.quit();
    }
}
