package io.rewardstock.api.seat.plan;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Collections;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.poi.ooxml.POIXMLTypeLoader;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.util.ZipFileZipEntrySource;
import org.apache.poi.util.XMLHelper;
import org.apache.poi.xssf.eventusermodel.ReadOnlySharedStringsTable;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.apache.poi.xssf.model.StylesTable;
import org.apache.xmlbeans.XmlException;
import org.jspecify.annotations.Nullable;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.STSheetState;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.WorkbookDocument;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.AttributesImpl;

/** Reads the first visible sheet of an .xlsx workbook, within limits that keep it inside a small heap. */
final class WorkbookTable {
    private static final int MIB = 1024 * 1024;
    private static final int MAX_UNPACKED = 50 * MIB;

    /** Sheets and their texts are streamed, and pictures never read. These parts are read into trees many times their size. */
    private static final Pattern READ_WHOLE =
            Pattern.compile("(?i).*(styles|theme\\d*|workbook|core|types])\\.xml|.*\\.rels");

    private static final int MAX_READ_WHOLE = 4 * MIB;

    private WorkbookTable() {}

    static Table read(byte[] file) {
        try (ZipFile zip = ZipFile.builder().setByteArray(file).get()) {
            checkSize(zip);
            OPCPackage workbook = OPCPackage.open(new ZipFileZipEntrySource(zip));
            try {
                return firstSheet(workbook);
            } finally {
                workbook.revert();
            }
        } catch (RefusalException refused) {
            throw refused;
        } catch (IOException
                | OpenXML4JException
                | SAXException
                | ParserConfigurationException
                | XmlException
                | RuntimeException damaged) {
            throw Table.unreadable(
                    "This is not an .xlsx workbook, or it is damaged or has a password. Open it, and save it again as .xlsx or as CSV UTF-8");
        }
    }

    /** By unpacking, since the sizes that a file states may be false. */
    private static void checkSize(ZipFile zip) throws IOException {
        long left = MAX_UNPACKED;
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            try (InputStream part = zip.getInputStream(entry)) {
                long size = IOUtils.copyLarge(part, OutputStream.nullOutputStream(), 0, left + 1);
                left -= size;
                if (left < 0
                        || (size > MAX_READ_WHOLE
                                && READ_WHOLE.matcher(entry.getName()).matches())) {
                    throw new RefusalException(Code.TOO_LARGE.because((left < 0
                                    ? "A workbook may unpack to at most 50 MiB"
                                    : "A workbook's styles may take at most 4 MiB")
                            + ". Save the plan's sheet as CSV UTF-8"));
                }
            }
        }
    }

    private static Table firstSheet(OPCPackage workbook)
            throws IOException, OpenXML4JException, SAXException, ParserConfigurationException, XmlException {
        XSSFReader parts = new XSSFReader(workbook);
        Sheet sheet = new Sheet();
        XMLReader xml = XMLHelper.newXMLReader();
        xml.setContentHandler(sheet.handler(withLocalDates(parts.getStylesTable()), new Texts(workbook)));
        try (InputStream first = parts.getSheet(firstVisible(parts))) {
            xml.parse(new InputSource(first));
        }
        return sheet.table();
    }

    private static String firstVisible(XSSFReader parts) throws IOException, OpenXML4JException, XmlException {
        try (InputStream index = parts.getWorkbookData()) {
            return WorkbookDocument.Factory.parse(index, POIXMLTypeLoader.DEFAULT_XML_OPTIONS)
                    .getWorkbook()
                    .getSheets()
                    .getSheetList()
                    .stream()
                    .filter(sheet -> sheet.getState().equals(STSheetState.VISIBLE))
                    .findFirst()
                    .orElseThrow(() -> Table.unreadable("Every sheet of this workbook is hidden"))
                    .getId();
        }
    }

    /** East Asian and Thai Excel save dates under numbers that POI does not know, which would leave a date as its serial. */
    private static @Nullable StylesTable withLocalDates(@Nullable StylesTable styles) {
        if (styles != null) {
            Stream.of(IntStream.rangeClosed(27, 36), IntStream.rangeClosed(50, 58), IntStream.rangeClosed(71, 81))
                    .flatMapToInt(ids -> ids)
                    .filter(id -> styles.getNumberFormatAt((short) id) == null)
                    .forEach(id -> styles.putNumberFormat((short) id, "d-mmm"));
        }
        return styles;
    }

    /** A workbook's shared texts, without the readings that Japanese Excel adds. */
    private static final class Texts extends ReadOnlySharedStringsTable {
        Texts(OPCPackage workbook) throws IOException, SAXException {
            super(workbook, false);
        }

        /** The count that the file states is left out, or room for that many would be set aside. */
        @Override
        public void startElement(String uri, String localName, String name, Attributes attributes) throws SAXException {
            super.startElement(uri, localName, name, localName.equals("sst") ? new AttributesImpl() : attributes);
        }
    }
}
